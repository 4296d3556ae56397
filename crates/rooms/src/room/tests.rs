use serde_json::{Value, json};

use super::*;

const HOST: u8 = 0;
const GUEST: u8 = 1;
const WATCHER: u8 = 2;

fn person(number: u8) -> TokenHash {
    TokenHash::of(&format!("{number:032}")).unwrap()
}

/// One edge on the ground for each colour.
fn twigs(colours: &[&str]) -> Value {
    let dots: Value =
        (0..=colours.len()).map(|x| json!({"x": x, "y": 1, "ground": x == 0})).collect();
    let edge = |(colour, to)| json!({"from": 0, "to": to, "colour": colour});
    let edges: Value = colours.iter().zip(1..).map(edge).collect();
    json!({"dots": dots, "edges": edges, "rules": "normal", "first": "blue"})
}

struct Table {
    room: Room,
    now: Time,
}

impl Table {
    fn with(options: Value) -> Self {
        let room = Room::new(person(HOST), serde_json::from_value(options).unwrap(), 0).unwrap();
        let mut table = Self { room, now: 0 };
        for who in [HOST, GUEST, GUEST, WATCHER] {
            table.send(Event::Join(person(who))).unwrap();
        }
        table
    }

    /// The host is Blue and starts. Blue has the odd edges.
    fn new() -> Self {
        let (picture, clock) =
            (twigs(&["blue", "red"].repeat(3)), json!({"seconds": 10, "increment": 2}));
        Self::with(json!({"picture": picture, "side": "blue", "clock": clock}))
    }

    fn send(&mut self, event: Event) -> Result<(), String> {
        let next = self.room.after(event, self.now);
        self.room =
            next.map_err(|failure| json!(failure)["message"].as_str().unwrap().to_owned())?;
        Ok(())
    }

    fn act_at(&mut self, step: u32, who: u8, action: Value) -> Result<(), String> {
        self.send(Event::Act(person(who), step, serde_json::from_value(action).unwrap()))
    }

    fn act(&mut self, who: u8, action: Value) -> Result<(), String> {
        self.act_at(self.room.state.step, who, action)
    }

    fn cut(&mut self, who: u8, edge: u32) -> Result<(), String> {
        self.act(who, json!({"cut": {"edge": edge}}))
    }

    fn draw(&mut self, who: u8, colours: &[&str]) -> Result<(), String> {
        self.send(Event::Draw(person(who), serde_json::from_value(twigs(colours)).unwrap()))
    }

    fn agree(&mut self, asker: u8, proposal: &str) {
        self.act(asker, json!({"offer": proposal})).unwrap();
        assert!(self.act(asker, json!({"accept": proposal})).is_err(), "nobody agrees alone");
        self.act(1 - asker, json!({"accept": proposal})).unwrap();
    }

    fn seen(&self, field: &str) -> Value {
        json!(self.room.view(&person(WATCHER), 0, self.now))[field].take()
    }
}

#[test]
fn only_the_player_to_move_cuts_and_only_by_the_rules() {
    let mut table = Table::new();
    assert_eq!(table.cut(GUEST, 1).unwrap_err(), "it is not your turn");
    assert_eq!(table.cut(HOST, 2).unwrap_err(), "Blue may not cut edge 2, which is red");
    assert!(table.cut(HOST, 0).is_err() && table.cut(HOST, 7).is_err());
    assert!(table.draw(HOST, &["blue"]).is_err());
    for action in [json!({"cut": {"edge": 1}}), json!("resign"), json!({"offer": "hints"})] {
        assert_eq!(table.act(WATCHER, action).unwrap_err(), "only the two players may do that");
    }
    (1..=6).for_each(|edge| table.cut((edge + 1) % 2, edge.into()).unwrap());
    assert_eq!(table.seen("ending"), json!({"winner": "guest", "reason": "no-cut"}));
    assert!(table.act(GUEST, json!("resign")).is_err());
}

#[test]
fn a_cut_sent_twice_counts_once_even_after_a_take_back() {
    let (mut table, cut) = (Table::new(), json!({"cut": {"edge": 1}}));
    table.act_at(0, HOST, cut.clone()).unwrap();
    table.cut(GUEST, 2).unwrap();
    table.act_at(0, HOST, cut.clone()).unwrap();
    assert_eq!(table.seen("moves"), json!([{"edge": 1}, {"edge": 2}]));
    assert!(table.act_at(0, HOST, json!({"cut": {"edge": 3}})).is_err());
    table.agree(HOST, "take-back");
    table.act_at(0, HOST, cut).unwrap();
    assert_eq!(table.seen("moves"), json!([]));
}

#[test]
fn an_offer_needs_consent_and_lapses_with_a_cut() {
    let mut table = Table::new();
    table.cut(HOST, 1).unwrap();
    assert!(table.act(GUEST, json!({"offer": "take-back"})).is_err(), "it has no cut yet");
    assert!(table.act(GUEST, json!({"offer": "rematch"})).is_err());
    table.act(HOST, json!({"offer": "hints"})).unwrap();
    assert!(table.act(GUEST, json!({"accept": "take-back"})).is_err());
    table.cut(GUEST, 2).unwrap();
    assert!(table.act(GUEST, json!({"accept": "hints"})).is_err());
    table.agree(GUEST, "take-back");
    assert_eq!([table.seen("moves"), table.seen("hints")], [json!([{"edge": 1}]), json!(false)]);
    table.agree(GUEST, "hints");
    assert_eq!(table.seen("hints"), true);
}

#[test]
fn a_rematch_swaps_sides_and_withdraws_hints() {
    let mut table = Table::new();
    table.agree(HOST, "hints");
    table.cut(HOST, 1).unwrap();
    table.act(HOST, json!("resign")).unwrap();
    assert_eq!(table.seen("ending"), json!({"winner": "guest", "reason": "resignation"}));
    table.agree(HOST, "rematch");
    assert_eq!([table.seen("blue"), table.seen("hints")], [json!("guest"), json!(false)]);
    table.cut(GUEST, 1).unwrap();
}

#[test]
fn the_clock_starts_once_both_have_cut_and_spares_the_time_of_an_outage() {
    let mut table = Table::new();
    for (now, who, edge) in [(60_000, HOST, 1), (100_000, GUEST, 2), (103_000, HOST, 3)] {
        table.now = now;
        table.cut(who, edge).unwrap();
    }
    assert_eq!(table.seen("clocks"), json!([9000, 10_000]));
    let parts = table.room.writes(None).into_iter().map(|(name, json)| (name, json.unwrap()));
    let restarted = Room::restore(&parts.collect(), 500_000).unwrap();
    assert_eq!(restarted.deadline(), Some((Seat::Guest, 510_000)));
    table.now = 113_000;
    table.cut(GUEST, 4).unwrap();
    assert_eq!(table.seen("ending"), json!({"winner": "host", "reason": "time"}));
    assert_eq!(table.room.state.moves.len(), 3);
}

#[test]
fn one_draws_the_other_chooses_and_then_they_swap() {
    let mut table = Table::with(json!({"picture": twigs(&[])}));
    assert!(table.act(HOST, json!("finish-drawing")).is_err(), "nothing stands");
    assert!(table.draw(GUEST, &["red"]).is_err() && table.draw(WATCHER, &["red"]).is_err());
    table.draw(HOST, &["blue", "red"]).unwrap();
    table.act(HOST, json!("finish-drawing")).unwrap();
    assert!(table.draw(HOST, &["blue"]).is_err());
    assert!(table.act(HOST, json!({"choose": "second"})).is_err());
    table.act(GUEST, json!({"choose": "second"})).unwrap();
    assert!(table.act(GUEST, json!({"choose": "red"})).is_err());
    assert!(table.act(HOST, json!({"choose": "second"})).is_err());
    table.act(HOST, json!({"choose": "red"})).unwrap();
    table.cut(HOST, 2).unwrap();
    table.cut(GUEST, 1).unwrap();
    assert_eq!(table.seen("ending")["winner"], "guest");

    table.agree(HOST, "redraw");
    assert_eq!(table.seen("picture")["edges"], json!([]));
    table.draw(GUEST, &["green"]).unwrap();
    table.act(GUEST, json!("finish-drawing")).unwrap();
    table.act(HOST, json!({"choose": "first"})).unwrap();
    table.cut(HOST, 1).unwrap();
    assert_eq!(table.seen("ending")["winner"], "host");
}

#[test]
fn the_rules_are_those_of_the_picture() {
    let mut picture = twigs(&["green"]);
    picture["rules"] = json!("misere");
    let mut table = Table::with(json!({"picture": picture, "side": "red"}));
    table.cut(GUEST, 1).unwrap();
    assert_eq!(table.seen("ending")["winner"], "host");
}
