//! Writes the icons of `assets/icons`: `cargo xtask icons`.

use anyhow::Result;

fn png(side: u32) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&oanquan::emblem(side))?;
    Ok(file)
}

/// Windows' format: a directory, and then the pictures.
fn ico() -> Result<Vec<u8>> {
    const SIDES: [u32; 5] = [16, 24, 32, 48, 256];
    let (mut directory, mut pictures) = (vec![0, 0, 1, 0, SIDES.len() as u8, 0], Vec::new());
    for side in SIDES {
        let (picture, start) = (png(side)?, 6 + 16 * SIDES.len() + pictures.len());
        // A side of 256 is written as 0. Then no palette, one plane, and 32 bits a pixel.
        directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        directory
            .extend([picture.len(), start].into_iter().flat_map(|it| (it as u32).to_le_bytes()));
        pictures.extend(picture);
    }
    Ok([directory, pictures].concat())
}

/// macOS's format: a chunk that holds a chunk for each picture.
fn icns() -> Result<Vec<u8>> {
    let chunk = |kind: &[u8; 4], content: &[u8]| {
        [kind, &(8 + content.len() as u32).to_be_bytes(), content].concat()
    };
    let mut pictures = Vec::new();
    for (kind, side) in
        [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)]
    {
        pictures.extend(chunk(kind, &png(side)?));
    }
    Ok(chunk(b"icns", &pictures))
}

fn main() -> Result<()> {
    let icons = [
        ("icon-192.png", png(192)),
        ("icon-512.png", png(512)),
        ("icon.ico", ico()),
        ("icon.icns", icns()),
    ];
    for (name, icon) in icons {
        std::fs::write(format!("assets/icons/{name}"), icon?)?;
    }
    Ok(())
}
