//! Requests about rooms.

use std::time::Duration;

use super::{Answer, Caller, json};
use crate::record::Record;
use crate::request::AskRoom;
use crate::room::{Event, Room, RoomOptions};

impl Caller {
    pub(super) async fn make_room(&self, options: RoomOptions) -> Answer {
        self.blocking(|caller| {
            let room = Room::new(caller.who.clone(), options, caller.now())?;
            caller.create(&caller.service.rooms, &room)
        })
        .await
    }

    pub(super) async fn in_room(&self, ask: AskRoom) -> Answer {
        let entry = self.blocking(|caller| caller.find(&caller.service.rooms)).await?;
        let who = self.who.clone();
        let event = match ask {
            AskRoom::Join => Event::Join(who),
            AskRoom::Draw(picture) => Event::Draw(who, picture),
            AskRoom::Act { step, action } => Event::Act(who, step, action),
            AskRoom::Watch => {
                let deadline = entry.current()?.deadline().map_or(u64::MAX, |(_, at)| at);
                let patience = Duration::from_millis(deadline.saturating_sub(self.now()));
                self.wait(&entry, patience, |room| room.version() != self.known).await?;
                Event::Tick
            }
        };
        self.blocking(move |caller| {
            let room = entry.update(|room| room.after(event, caller.now()))?;
            json(&room.view(&caller.who, caller.known, caller.now()))
        })
        .await
    }
}
