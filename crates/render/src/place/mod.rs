//! A place to play in: its ground, its light, and what stands round the table, read from a file.

mod build;
mod form;
mod part;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::TimeOfDay;
use crate::light::Light;
pub(crate) use build::{Built, Layer};
use part::Part;

const MAX_BYTES: usize = 64 << 10;
/// After every repeat, and with every thing's own parts.
const MAX_SHAPES: usize = 10_000;
const MAX_NESTING: usize = 6;
/// No length, count or angle is larger. Colours are whole numbers, and are not held to it.
const MAX_NUMBER: f64 = 1000.0;

/// Lists of parts, by name.
type Things = BTreeMap<String, Vec<Part>>;

/// The things that any place may use.
static KIT: LazyLock<Things> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/kit.toml")).expect("a test reads the kit")
});

/// What lies round the table. Its meshes are made when it is first drawn.
#[derive(Clone)]
pub struct Place(Arc<File>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    light: Option<Light>,
    water: Option<Water>,
    parts: Vec<Part>,
    #[serde(default)]
    things: Things,
    /// The game reads this.
    #[serde(default, rename = "sound")]
    _sound: IgnoredAny,
}

/// It lies a little below the ground, wherever there is no land.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Water {
    pub(crate) color: u32,
    /// How much it shows of what stands above it, from 0 to 1.
    pub(crate) mirror: f32,
}

impl Place {
    /// The village yard, which a scene shows unless it is given another place.
    pub fn village() -> Self {
        static VILLAGE: LazyLock<Place> = LazyLock::new(|| {
            Place::parse(include_str!("../../../../assets/places/01-chick.toml"))
                .expect("a test reads the village")
        });
        VILLAGE.clone()
    }

    /// Reads a place's TOML.
    ///
    /// # Errors
    /// The text is over 64 KiB or malformed, names a thing that nobody has, or has too many shapes.
    pub fn parse(text: &str) -> Result<Self, PlaceError> {
        if text.len() > MAX_BYTES {
            return Err(PlaceError("a place is at most 64 KiB".into()));
        }
        let malformed = |cause: toml::de::Error| PlaceError(cause.to_string());
        let file: File = toml::from_str(text).map_err(malformed)?;
        if !has_sound_numbers(&toml::from_str(text).map_err(malformed)?) {
            return Err(PlaceError(format!("a number is from -{MAX_NUMBER} to {MAX_NUMBER}")));
        }
        file.count(&file.parts, 0, 1, &mut 0).map_err(PlaceError)?;
        Ok(Self(Arc::new(file)))
    }

    /// A place's own light is its afternoon.
    pub(crate) fn light(&self, time: TimeOfDay) -> Light {
        self.0.light.filter(|_| time == TimeOfDay::Afternoon).unwrap_or_else(|| time.light())
    }

    pub(crate) fn water(&self) -> Option<Water> {
        self.0.water
    }
}

impl File {
    fn thing(&self, name: &str) -> Option<&[Part]> {
        self.things.get(name).or_else(|| KIT.get(name)).map(Vec::as_slice)
    }

    /// Checks parts that are there so many times, and adds their shapes to `total`.
    fn count(
        &self,
        parts: &[Part],
        nesting: usize,
        times: usize,
        total: &mut usize,
    ) -> Result<(), String> {
        if nesting > MAX_NESTING {
            return Err(format!("things are inside one another at most {MAX_NESTING} deep"));
        }
        for part in parts {
            let times = times.saturating_mul(part.copy_count().max(1));
            *total = total.saturating_add(times);
            if *total > MAX_SHAPES {
                return Err(format!("a place has at most {MAX_SHAPES} shapes"));
            }
            part.is.check()?;
            if let form::Form::Thing(name) = &part.is {
                let parts = self.thing(name).ok_or(format!("there is no thing named `{name}`"))?;
                self.count(parts, nesting + 1, times, total)?;
            }
        }
        Ok(())
    }
}

fn has_sound_numbers(value: &toml::Value) -> bool {
    match value {
        toml::Value::Float(number) => number.abs() <= MAX_NUMBER,
        toml::Value::Array(values) => values.iter().all(has_sound_numbers),
        toml::Value::Table(table) => table.values().all(has_sound_numbers),
        _ => true,
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Place {}

impl std::fmt::Debug for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Place({} parts)", self.0.parts.len())
    }
}

/// Why some text is not a place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PlaceError(String);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Quality;

    #[test]
    fn every_thing_of_the_kit_is_sound_and_has_triangles() {
        for name in KIT.keys() {
            let text = format!("parts = [{{ is.thing = '{name}', at = [0, 0, -20] }}]");
            let built = Place::parse(&text).unwrap().build(TimeOfDay::Evening, Quality::Low);
            assert!(built.layers.values().any(|mesh| !mesh.indices.is_empty()), "{name}");
        }
    }

    #[test]
    fn a_daytime_part_is_gone_at_dusk() {
        let place = Place::parse("parts = [{ is.ball = [1, 1, 1], daytime = true }]").unwrap();
        let layers = |time| place.build(time, Quality::Low).layers.len();
        assert_eq!([TimeOfDay::Morning, TimeOfDay::Evening].map(layers), [1, 0]);
    }

    #[test]
    fn a_wrong_file_names_its_cause() {
        let many = "repeat = { count = 200, step = [1, 0, 0] }";
        for (text, cause) in [
            ("parts = [{ is.box = [1, 1, 1], colour = 0 }]".to_owned(), "unknown field `colour`"),
            ("parts = [{ is.cube = [1, 1, 1] }]".into(), "unknown variant `cube`"),
            ("parts = [{ is.thing = 'temple' }]".into(), "no thing named `temple`"),
            ("parts = [{ is.box = [1, nan, 1] }]".into(), "a number is from"),
            ("parts = [{ is.box = [1, 0, 1] }]".into(), "a size is"),
            ("parts = [{ is.tube = [] }]".into(), "2 to 200 points"),
            ("parts = [{ is.thing = 'a' }]\nthings.a = [{ is.thing = 'a' }]".into(), "6 deep"),
            (
                format!(
                    "parts = [{{ is.thing = 'a', {many} }}]\nthings.a = [{{ is.box = [1, 1, 1], {many} }}]"
                ),
                "at most 10000 shapes",
            ),
        ] {
            let error = Place::parse(&text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
