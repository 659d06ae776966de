//! The application's icon: a gold board on red lacquer, under a lotus.

use oanquan_render::{Color, Icon};

use super::theme::{CREAM, GOLD, RED};

const TILE: &str = "M5.5 0.8H18.5Q23.2 0.8 23.2 5.5V18.5Q23.2 23.2 18.5 23.2H5.5Q0.8 23.2 0.8 18.5V5.5Q0.8 0.8 5.5 0.8Z";
const BOARD: &str = "M7.2 10.6H16.8A4.5 4.5 0 0 1 16.8 19.6H7.2A4.5 4.5 0 0 1 7.2 10.6Z";
const LINES: &str = "M7.3 10.6V19.6M10.43 10.6V19.6M13.57 10.6V19.6M16.7 10.6V19.6M7.3 15.1H16.7";
const QUAN: &str = "M5.1 14.7V15.5M18.9 14.7V15.5";
const DAN: &str = "M8.86 13H8.87M12 17.2H12.01M15.13 13H15.14M15.13 17.2H15.14";
const LOTUS: &str = "M12 2.8Q14.4 6 12 9.2Q9.6 6 12 2.8Z\
    M7.9 4.2Q10.2 4.9 10.4 6.4Q10.5 8 11.2 9.1Q7.9 8 7.9 4.2ZM16.1 4.2Q13.8 4.9 13.6 6.4Q13.5 8 12.8 9.1Q16.1 8 16.1 4.2Z\
    M5.4 7Q7 6.7 8 7.2Q8.8 8.7 10.4 9.4Q7 9.9 5.4 7ZM18.6 7Q17 6.7 16 7.2Q15.2 8.7 13.6 9.4Q17 9.9 18.6 7Z";

/// The icon's rows from the top, as red, green, blue and opacity, at so many pixels a side.
pub fn emblem(pixels: u32) -> Vec<u8> {
    let layers = [
        (Icon::stroked(TILE, 0.7), GOLD),
        (Icon::filled(BOARD), GOLD),
        (Icon::stroked(LINES, 0.5), RED),
        (Icon::stroked(QUAN, 2.3), Color::hex(0x0f6b4f)),
        (Icon::stroked(DAN, 1.4), Color::hex(0x2c3a4c)),
        (Icon::filled(LOTUS), CREAM),
    ];
    let tile = Icon::filled(TILE).mask(pixels);
    let mut picture: Vec<Color> =
        tile.into_iter().map(|cover| RED.faded(f32::from(cover) / 255.0)).collect();
    for (icon, color) in layers {
        for (pixel, cover) in picture.iter_mut().zip(icon.mask(pixels)) {
            *pixel = pixel.mixed(color, f32::from(cover) / 255.0);
        }
    }
    picture.into_iter().flat_map(Color::bytes).collect()
}
