//! A sheet carries the game's fonts, so that it prints the same on a computer that lacks its script.

use data_encoding::BASE64;

use super::Language;

macro_rules! font {
    ($family:literal) => {
        include_bytes!(concat!("../../../../../../assets/fonts/", $family, "-regular.ttf"))
    };
}

/// The font for what is not in Latin letters.
fn script(language: Language) -> Option<&'static [u8]> {
    Some(match language.primary() {
        "ar" => font!("NotoSansArabic"),
        "ja" => font!("NotoSansJP"),
        "ko" => font!("NotoSansKR"),
        "ru" => font!("NotoSans"),
        "th" => font!("NotoSansThai"),
        "zh" => font!("NotoSansSC"),
        _ => return None,
    })
}

/// The CSS that defines the families `Latin` and, where the language needs it, `Script`.
pub(super) fn faces(language: Language) -> String {
    let fonts = [("Latin", Some(&font!("BeVietnamPro")[..])), ("Script", script(language))];
    let face = |(family, font): (&str, Option<&[u8]>)| {
        let url = format!("data:font/ttf;base64,{}", BASE64.encode(font?));
        Some(format!("@font-face {{ font-family: {family}; src: url({url}); }}\n"))
    };
    fonts.into_iter().filter_map(face).collect()
}
