//! The mouse and the finger.

use glam::Vec2;

use super::App;
use crate::table::{BoardAction, PitIndex, arrow_id};
use crate::ui::{Id, Target};

/// A held pointer that goes further than this is dragging.
const SLOP: f32 = 12.0;
const POINTS_PER_LINE: f32 = 56.0;
/// A flung list loses this share of its speed, in points a second, every tenth of a second.
const FRICTION: f32 = 0.26;
const SLOWEST: f32 = 30.0;

#[derive(Default)]
pub(super) struct Pointer {
    pub(super) position: Option<Vec2>,
    /// The fingers that are down, the first one first.
    pub(super) fingers: Vec<(u64, Vec2)>,
    hold: Option<Hold>,
    /// Where it went down, if that was on something that scrolls.
    on_list: Option<Vec2>,
    /// How fast the list moves, in points a second.
    speed: f32,
}

impl Pointer {
    /// Forgets where it is and what it holds. A flung list runs on.
    pub(super) fn lift(&mut self) {
        (self.position, self.hold, self.on_list) = (None, None, None);
    }

    /// Whether a list is moving, and needs the time.
    pub(super) fn is_coasting(&self) -> bool {
        self.speed != 0.0 || matches!(self.hold, Some(Hold::List { .. }))
    }
}

/// What the pointer went down on.
enum Hold {
    Control(Id),
    Pit {
        from: Vec2,
        was_picked: bool,
    },
    /// The table or the ground, by which the view is turned.
    Scenery {
        from: Vec2,
        is_turning: bool,
    },
    /// A list, which has been dragged so far since the last tick.
    List {
        dragged: f32,
    },
}

enum Hit {
    Control(Id),
    Pit(PitIndex),
    Paper,
    Scenery,
}

impl App {
    fn hit(&self, position: Vec2) -> Hit {
        let (page, board) = (self.navigator.top_page(), self.board());
        // Pits are not rectangles, so the camera picks them.
        let is_hit = |target: &&Target| {
            target.seen().is_some_and(|part| part.contains(position))
                && board.pit_with(target.id).is_none()
        };
        let control = self.targets.iter().find(is_hit).map(|target| target.id);
        if let Some(id) = control.or_else(|| page.graph_point_at(position)) {
            return Hit::Control(id);
        }
        if !self.navigator.is_at_board() || page.has_slip_at(position) {
            return Hit::Paper;
        }
        // It is an arrow, so it is pressed as one; it also overhangs the next pit.
        if let Some((pit, direction)) = board.guidance().way
            && board.way_badge(pit, direction).contains(position)
        {
            let sow = Hit::Control(arrow_id(direction));
            return if self.picked() == Some(pit) { sow } else { Hit::Pit(pit) };
        }
        match board.pit_at(position).map(|pit| (pit, board.activity.pit_action(pit))) {
            Some((pit, Some(BoardAction::Press(_)))) => Hit::Control(board.pit_id(pit)),
            Some((pit, _)) => Hit::Pit(pit),
            None => Hit::Scenery,
        }
    }

    fn control_at(&self, position: Vec2) -> Option<Id> {
        match self.hit(position) {
            Hit::Control(id) => Some(id),
            Hit::Pit(pit) => {
                self.navigator.table().pit_action(pit).map(|_| self.board().pit_id(pit))
            }
            Hit::Paper | Hit::Scenery => None,
        }
    }

    /// What would be pressed if the pointer came up, or went down and up, where it is.
    pub(super) fn hovered(&self) -> Option<Id> {
        let is_scrolling = matches!(self.pointer.hold, Some(Hold::List { .. }));
        let position = self.pointer.position.filter(|_| !is_scrolling)?;
        let Some(Hold::Pit { from, .. }) = self.pointer.hold else {
            return self.control_at(position);
        };
        if !self.board().is_drag(position - from) {
            return None;
        }
        let dragged = self.board().direction_of(position - from);
        let pointed = self.control_at(position);
        let arrow =
            pointed.filter(|&id| matches!(self.board().action(id), Some(BoardAction::Sow(_))));
        arrow.or(dragged.map(arrow_id))
    }

    pub(super) const fn pressed(&self) -> Option<Id> {
        match self.pointer.hold {
            Some(Hold::Control(id)) => Some(id),
            _ => None,
        }
    }

    pub(super) fn press(&mut self, position: Vec2) {
        self.focus.is_shown = false;
        self.press_field(position);
        self.pointer.position = Some(position);
        self.pointer.on_list = self.navigator.top_page().scrolls_at(position).then_some(position);
        let was_flung = std::mem::take(&mut self.pointer.speed).abs() > 4.0 * SLOWEST;
        let hit = self.hit(position);
        let control = if let Hit::Control(id) = hit { Some(id) } else { None };
        self.pointer.hold = match hit {
            _ if self.is_second_tap(control, Some(position)) => None,
            // This press only catches the list.
            _ if was_flung && self.pointer.on_list.is_some() => None,
            Hit::Control(id) => Some(Hold::Control(id)),
            Hit::Pit(pit) => {
                self.forget_tap();
                let was_picked = self.picked() == Some(pit);
                self.navigator.table_mut().pick(pit);
                self.focus.id = self.control_at(position).or(self.focus.id);
                (self.picked() == Some(pit)).then_some(Hold::Pit { from: position, was_picked })
            }
            Hit::Paper => None,
            Hit::Scenery => {
                self.act(BoardAction::Unpick.into());
                Some(Hold::Scenery { from: position, is_turning: false })
            }
        };
    }

    pub(super) fn picked(&self) -> Option<PitIndex> {
        self.navigator.table().tabletop().picked()
    }

    pub(super) fn slide(&mut self, position: Vec2) {
        let Some(last) = self.pointer.position.replace(position) else { return };
        if self.pointer.on_list.take_if(|from| (from.y - position.y).abs() > SLOP).is_some() {
            self.pointer.hold = Some(Hold::List { dragged: 0.0 });
        }
        match &mut self.pointer.hold {
            Some(Hold::Scenery { from, is_turning }) => {
                *is_turning |= from.distance(position) > SLOP;
                if *is_turning {
                    self.camera.turn(position - last);
                }
            }
            Some(Hold::List { dragged }) => {
                *dragged += last.y - position.y;
                self.navigator.top_page_mut().scroll_by(last.y - position.y);
            }
            _ => {}
        }
    }

    pub(super) fn release(&mut self, position: Vec2) {
        (self.pointer.position, self.pointer.on_list) = (Some(position), None);
        let hovered = self.hovered();
        match (self.pointer.hold.take(), hovered) {
            (Some(Hold::Control(held)), Some(id)) if held == id => self.tap(id, Some(position)),
            (Some(Hold::Pit { .. }), Some(sow)) if self.navigator.is_at_board() => {
                self.activate(sow)
            }
            (Some(Hold::Pit { was_picked: true, .. }), None) => {
                self.act(BoardAction::Unpick.into())
            }
            _ => {}
        }
    }

    /// Measures a list's speed while it is held, and lets it run on afterwards.
    pub(super) fn coast(&mut self, seconds: f32) {
        let speed = self.pointer.speed;
        let speed = match &mut self.pointer.hold {
            _ if seconds <= 0.0 => return,
            _ if self.preferences.reduced_motion => 0.0,
            Some(Hold::List { dragged }) => speed.midpoint(std::mem::take(dragged) / seconds),
            _ => {
                let has_moved = self.navigator.top_page_mut().scroll_by(speed * seconds);
                if has_moved { speed * (1.0 - FRICTION).powf(seconds * 10.0) } else { 0.0 }
            }
        };
        self.pointer.speed = if speed.is_finite() && speed.abs() > SLOWEST { speed } else { 0.0 };
    }

    /// It zooms the board, and scrolls anything else.
    pub(super) fn turn_wheel(&mut self, lines: f32) {
        let is_on_paper = |position| {
            matches!(self.hit(position), Hit::Paper)
                || self.navigator.top_page().scrolls_at(position)
        };
        if self.navigator.is_at_board() && !self.pointer.position.is_some_and(is_on_paper) {
            self.camera.zoom(1.08_f32.powf(lines));
        } else {
            self.navigator.top_page_mut().scroll_by(-lines * POINTS_PER_LINE);
        }
    }
}
