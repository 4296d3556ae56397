//! Requests about classes. Every search is over before the class is locked.

use std::sync::Arc;

use hackenbush_api::Failure;
use hackenbush_api::sets::{Judgement, Set};
use serde::Serialize;

use super::registry::Entry;
use super::{Answer, Caller, MAX_WAIT, Searcher, json};
use crate::access::random;
use crate::class::{Class, Event, Nickname, Paper};
use crate::request::AskClass;

#[derive(Serialize)]
struct Marked<View> {
    #[serde(flatten)]
    view: View,
    #[serde(skip_serializing_if = "Option::is_none")]
    judgement: Option<Judgement>,
}

impl Caller {
    pub(super) async fn make_class(
        &self,
        set: Set,
        varies: bool,
        searcher: &impl Searcher,
    ) -> Answer {
        let seed = u32::from_le_bytes(random()?);
        let make = move |budget: &_| Ok(Paper::new(&set, set.questions(seed, budget)?, varies));
        let class = Class::new(self.who.clone(), searcher.search(make).await?, self.now());
        self.blocking(move |caller| caller.create(&caller.service.classes, &class)).await
    }

    pub(super) async fn in_class(&self, ask: AskClass, searcher: &impl Searcher) -> Answer {
        let entry = self.blocking(|caller| caller.find(&caller.service.classes)).await?;
        let mut judgement = None;
        let event = match ask {
            AskClass::Look => None,
            AskClass::Watch => {
                self.wait(&entry, MAX_WAIT, |class| class.has_news(&self.who, self.known)).await?;
                None
            }
            AskClass::Join(typed) => Some(self.joining(&entry, &typed, searcher).await?),
            AskClass::Answer { question, attempt, submission } => {
                let asked = entry.current()?.question_to_answer(&self.who, question)?.clone();
                let marked =
                    searcher.search(move |budget| asked.check(&submission, budget)).await?;
                judgement = Some(marked.clone());
                Some(Event::Answer { question, attempt, judgement: marked })
            }
            AskClass::Order(order) => Some(Event::Order(order)),
            AskClass::Csv => {
                return self.as_teacher(entry, |entry| json(&entry.current()?.csv())).await;
            }
            AskClass::Delete => {
                return self.as_teacher(entry, |entry| json(&entry.delete()?)).await;
            }
        };
        self.blocking(move |caller| {
            let class = match event {
                Some(event) => {
                    entry.update(|class| class.after(&caller.who, event, caller.now()))?
                }
                None => entry.current()?,
            };
            json(&Marked { view: class.view(&caller.who, caller.known), judgement })
        })
        .await
    }

    async fn joining(
        &self,
        entry: &Entry<Class>,
        typed: &str,
        searcher: &impl Searcher,
    ) -> Result<Event, Failure> {
        let (class, nickname) = (entry.current()?, Nickname::new(typed)?);
        class.admit(&self.who, &nickname)?;
        let Some(set) = class.paper().varied().cloned() else {
            return Ok(Event::Join(nickname, Vec::new()));
        };
        let seed = u32::from_le_bytes(random()?);
        Ok(Event::Join(nickname, searcher.search(move |budget| set.questions(seed, budget)).await?))
    }

    async fn as_teacher(
        &self,
        entry: Arc<Entry<Class>>,
        work: fn(&Entry<Class>) -> Answer,
    ) -> Answer {
        entry.current()?.require_teacher(&self.who)?;
        self.blocking(move |_| work(&entry)).await
    }
}
