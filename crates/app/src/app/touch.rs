//! One finger is a pointer; two pinch.

use glam::Vec2;

use super::App;
use crate::shell::Touch;

impl App {
    pub(super) fn touch(&mut self, id: u64, touch: Touch, position: Vec2) {
        let spread =
            |fingers: &[(u64, Vec2)]| fingers.first_chunk().map(|[a, b]| a.1.distance(b.1));
        let before = spread(&self.pointer.fingers);
        match (touch, self.pointer.fingers.iter_mut().find(|(known, _)| *known == id)) {
            (Touch::Down | Touch::Move, Some(finger)) => finger.1 = position,
            (Touch::Down, None) => self.pointer.fingers.push((id, position)),
            (_, Some(_)) => self.pointer.fingers.retain(|(known, _)| *known != id),
            (_, None) => return,
        }
        match (touch, before, spread(&self.pointer.fingers)) {
            (Touch::Down, None, None) => self.press(position),
            (Touch::Move, None, None) => self.slide(position),
            (Touch::Move, Some(before), Some(now)) if self.navigator.is_at_board() => {
                self.camera.zoom(now / before)
            }
            _ => {
                if (touch, before) == (Touch::Up, None) {
                    self.release(position);
                }
                // A finger does not hover, and a second one calls off what the first began.
                self.pointer.lift();
            }
        }
    }
}
