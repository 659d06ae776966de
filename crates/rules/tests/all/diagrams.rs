//! A position as text and as SVG.

use oanquan_rules::{Position, Side};

fn position(rules: &str, text: &str) -> Position {
    Position::parse(text, rules.parse().expect("rules")).expect("position")
}

/// What each `<text>` element says.
fn texts(svg: &str) -> Vec<&str> {
    let lines = svg.lines().filter_map(|line| line.strip_suffix("</text>"));
    lines.filter_map(|line| line.rsplit('>').next()).collect()
}

#[test]
fn the_text_shows_piles_debt_sold_fields_and_the_arrow() {
    let position = position("sold=n3", "1,0,2,0,3/12Q/4,5,0,0,6/7 n 10Q 0 -14");
    let diagram = position.diagram().with_arrow("2R".parse().expect("move"));
    let from_south = "\
North: -14 (pile 0, owes 14), to move
         5     4     3    <2     1
+-----+-----+-----+-----+-----+-----+-----+
|     |  6  |  0  |  0  | 5~  | 4*  |     |
|  7  +-----+-----+-----+-----+-----+ 12Q |
|     |  1  |  0  |  2  |  0  |  3  |     |
+-----+-----+-----+-----+-----+-----+-----+
South: 34 (pile 10Q, is owed 14)";
    assert_eq!(diagram.to_string(), from_south);
    let from_north = "\
South: 34 (pile 10Q, is owed 14)
+-----+-----+-----+-----+-----+-----+-----+
|     |  3  |  0  |  2  |  0  |  1  |     |
| 12Q +-----+-----+-----+-----+-----+  7  |
|     | 4*  | 5~  |  0  |  0  |  6  |     |
+-----+-----+-----+-----+-----+-----+-----+
         1     2>    3     4     5
North: -14 (pile 0, owes 14), to move";
    assert_eq!(diagram.seen_from(Side::North).to_string(), from_north);
}

#[test]
fn a_finished_game_has_no_mover() {
    let over = position("standard", "1,0,2,0,3/0/4,5,0,0,6/7 n 12Q 10Q 0").diagram();
    assert_eq!(over.with_arrow("1R".parse().expect("move")).to_string(), over.to_string());
    assert_eq!(over.svg().to_string(), over.without_numbers().svg().to_string());
    assert!(!over.to_string().contains("to move"));
}

#[test]
fn the_svg_has_every_stone_and_only_numbers_for_text() {
    let diagram = position("standard", "1,0,2,0,3/12Q/4,5,0,0,6/7 n 10Q 0 -14").diagram();
    let svg = diagram.without_numbers().svg().to_string();
    assert_eq!(svg.matches("<circle").count(), 40);
    assert_eq!(svg.matches("<ellipse").count(), 1);
    assert_eq!(texts(&svg), ["6", "5", "4", "&#8722;14", "1", "2", "3", "34", "7", "12"]);

    let numbered = diagram.svg().to_string();
    assert_eq!(texts(&numbered)[..8], ["6", "5", "4", "3", "5", "2", "4", "1"]);
}
