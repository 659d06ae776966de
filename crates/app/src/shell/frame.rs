use oanquan_render::{Overlay, Scene};

/// All that a renderer needs to draw the game as it stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The table.
    pub scene: Scene,
    /// What lies over it.
    pub overlay: Overlay,
    /// Whether the mouse is over something that can be pressed.
    pub over_control: bool,
}
