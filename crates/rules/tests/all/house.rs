//! `first-move`, `pile`, `stone-lift` and `sold`, where the vectors do not show them.

use oanquan_rules::*;

fn position(rules: &str, text: &str) -> Position {
    Position::parse(text, rules.parse().expect("rules")).expect("position")
}

fn turn(rules: &str, text: &str, mv: &str) -> Turn {
    Turn::of(&position(rules, text), mv.parse().expect("move")).expect("legal")
}

#[test]
fn the_first_move_spares_a_quan_pit_whoever_starts() {
    let rules = "first-move=no-quan".parse().unwrap();
    for starter in Side::ALL {
        let start = Position::start_with(rules, starter);
        let greedy = Turn::of(&start, "5R".parse().unwrap()).unwrap();
        assert_eq!(greedy.stop(), Some(StopReason::FirstMove(Pit::quan_pit(starter))));
        assert!(Turn::all(&start).all(|turn| !turn.takes_quan_pit()));
        assert!(Turn::all(&greedy.after()).any(|reply| reply.takes_quan()));
    }
}

#[test]
fn each_form_of_quan_stops_a_sowing_in_its_own_way() {
    let (bare, lone) = ("0,0,0,1,0/3/0,0,0,0,1/1 s 32 32 0", "0,0,0,1,0/0Q/0,0,0,0,1/0Q s 24 24 0");
    let stopped = Some(StopReason::QuanPit(Pit::EAST));
    assert_eq!(turn("folk,quan-form=pile", bare, "4R").stop(), stopped);
    assert_eq!(turn("folk,quan-form=heap", bare, "4R").relays(), 1);
    assert_eq!(turn("quan-form=stone-lift", lone, "4R").stop(), stopped);
    let lifted = turn("quan-form=stone-lift", "0,0,0,1,0/2Q/0,0,0,0,1/0Q s 23 23 0", "4R");
    assert_eq!(lifted.after().to_string(), "0,0,0,0,1/1Q/1,0,0,0,1/0Q n 23 23 0");
    assert_eq!("quan-form=pile".parse::<Rules>(), Err(RulesError::PileWithQuanTaken));
}

#[test]
fn the_ceiling_on_debt_holds_under_every_house_rule() {
    for (rules, pits, pile) in [
        ("quan-form=stone-lift", "3Q", 43),
        ("first-move=no-quan,sold=n1", "3Q", 43),
        ("folk,quan-form=pile", "3", 63),
    ] {
        let owing = |debt| format!("1,0,0,0,0/{pits}/0,0,0,0,0/{pits} s {pile} 0 {debt}");
        let last_loan = turn(rules, &owing(-45), "1R").after();
        assert_eq!((last_loan.debt(Side::North), last_loan.is_over()), (Rules::MAX_DEBT, false));
        let refused = turn(rules, &owing(-46), "1R").after().status().to_string();
        assert_eq!(refused, format!("over {} -46 no-refill", pile + 47), "{rules}");
    }
}

#[test]
fn the_buyer_counts_the_sold_fields() {
    let end = "4,5,1,0,2/0/3,0,0,0,0/0 s 20Q 15Q 0";
    let parts = |rules| {
        Side::ALL.map(|side| position(rules, end).tally(side)).map(|it| (it.row, it.bought))
    };
    assert_eq!(parts("sold=s3"), [(6, 0), (3, 6)]);
    assert_eq!(parts("sold=n1"), [(12, 1), (2, 0)]);
    assert_eq!(parts("sold=s3,rows=split"), [(4, 0), (4, 6)]);

    let steps = position("sold=s3", end).status().outcome().unwrap().steps();
    let [first, second, ..] = Pit::row(Side::South);
    let bought = |pit, dan| CountStep::Gather { pit, side: Side::North, stones: Stones::dan(dan) };
    assert_eq!(steps[..2], [bought(first, 4), bought(second, 2)]);
}

#[test]
fn any_lead_gives_valid_rules() {
    for lead in (-7..=7).chain([i32::MIN, i32::MAX]) {
        let rules = Preset::Folk.rules().with_lead(lead);
        let sold = |side| Pit::row(side).map(|pit| i32::from(rules.sold_halves(pit)));
        let [south, north] = Side::ALL.map(|side| sold(side).iter().sum::<i32>());
        assert_eq!((north - south, south.min(north)), (lead.clamp(-5, 5), 0));
        assert_eq!([Pit::EAST, Pit::WEST].map(|pit| rules.sold_halves(pit)), [0, 0]);
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
