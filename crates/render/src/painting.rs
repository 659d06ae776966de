//! Flat pictures, from a small part of SVG.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec4};
use swash::zeno::{Cap, Command, Join, Mask, PathData, Stroke, Transform, validate_svg};

use crate::Color;

/// A flat picture, three wide to two high. Two are equal if one is a clone of the other.
#[derive(Clone, Debug)]
pub struct Painting(pub(crate) Arc<[Layer]>);

#[derive(Debug)]
pub(crate) struct Layer {
    pub(crate) path: Vec<Command>,
    pub(crate) color: Color,
    /// Filled if there is none.
    pub(crate) stroke: Option<f32>,
}

/// Why some text is not a [`Painting`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PaintingError(String);

impl Painting {
    /// The size of the grid that it is drawn on.
    pub const GRID: Vec2 = Vec2::new(240.0, 160.0);

    /// Reads an SVG document of `path` elements alone, which may have `fill`, `stroke`,
    /// `stroke-width` and `opacity`. Colours are written `#rrggbb`, and lines have round ends.
    ///
    /// # Errors
    /// It is not XML, or uses more of SVG than that.
    pub fn parse(svg: &str) -> Result<Self, PaintingError> {
        let document =
            roxmltree::Document::parse(svg).map_err(|cause| PaintingError(cause.to_string()))?;
        let mut layers = Vec::new();
        for element in document.root_element().children().filter(roxmltree::Node::is_element) {
            let line = document.text_pos_at(element.range().start).row;
            let wrong = |what| PaintingError(format!("line {line}: {what} cannot be read"));
            let path = element.attribute("d").filter(|path| validate_svg(path).is_ok());
            let path: Vec<_> = path.ok_or_else(|| wrong("the path"))?.commands().collect();
            let number = |name| {
                element.attribute(name).map_or(Ok(1.0), str::parse::<f32>).map_err(|_| wrong(name))
            };
            for (name, stroke) in [("fill", None), ("stroke", Some(number("stroke-width")?))] {
                let Some(text) = element.attribute(name).filter(|&text| text != "none") else {
                    continue;
                };
                let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
                let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
                let color = Color::hex(rgb.ok_or_else(|| wrong(name))?).faded(number("opacity")?);
                layers.push(Layer { path: path.clone(), color, stroke });
            }
        }
        Ok(Self(layers.into()))
    }

    /// Red, green, blue and opacity, row by row, over white.
    pub(crate) fn pixels(&self, size: UVec2) -> Vec<u8> {
        let scale = size.as_vec2() / Self::GRID;
        let mut canvas = vec![Vec4::ONE; size.element_product() as usize];
        for layer in self.0.iter() {
            let mut mask = Mask::new(layer.path.as_slice());
            mask.transform(Some(Transform::scale(scale.x, scale.y))).size(size.x, size.y);
            if let Some(width) = layer.stroke {
                mask.style(*Stroke::new(width).cap(Cap::Round).join(Join::Round));
            }
            let (paint, strength) = (layer.color.0.with_w(1.0), layer.color.0.w / 255.0);
            for (pixel, cover) in canvas.iter_mut().zip(mask.render().0) {
                if cover > 0 {
                    *pixel = pixel.lerp(paint, f32::from(cover) * strength);
                }
            }
        }
        canvas.into_iter().flat_map(|pixel| Color(pixel).bytes()).collect()
    }
}

impl PartialEq for Painting {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_paths_cover_earlier_ones() {
        let svg = r##"<svg><path d="M0 0H240V160H0Z" fill="#ff0000"/>
            <path d="M160 0H240V160H160Z" fill="#0000ff" opacity="0.2"/></svg>"##;
        let pixels = Painting::parse(svg).unwrap().pixels(UVec2::new(3, 2));
        assert_eq!(pixels[4..12], [255, 0, 0, 255, 204, 0, 51, 255]);
    }

    #[test]
    fn what_cannot_be_drawn_is_named() {
        for (element, cause) in [
            ("<circle/>", "line 1: the path cannot be read"),
            (r#"<path d="M0 0H9" stroke="red"/>"#, "line 1: stroke cannot be read"),
        ] {
            let error = Painting::parse(&format!("<svg>{element}</svg>")).unwrap_err();
            assert_eq!(error.to_string(), cause);
        }
    }
}
