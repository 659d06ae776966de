//! Where the keyboard's focus goes next.

use glam::Vec2;

use super::Target;

/// The nearest target in the way that an arrow key points, favouring those straight ahead.
pub(crate) fn towards<'a>(
    targets: &'a [Target],
    from: &Target,
    heading: Vec2,
) -> Option<&'a Target> {
    let across = heading.perp().abs();
    let cost = |target: &Target| {
        let offset = target.rect.centre() - from.rect.centre();
        let gaps = offset.abs() - (target.rect.size() + from.rect.size()) / 2.0;
        // Pits seen in perspective overlap a little.
        let is_ahead = offset.dot(heading) > 0.0
            && gaps.dot(heading.abs()) > -from.rect.size().min_element() / 3.0;
        let aside = (gaps.dot(across) + 1.0).max(0.0) * 4.0 + offset.abs().dot(across) * 0.1;
        is_ahead.then(|| gaps.dot(heading.abs()) + aside)
    };
    let ahead = targets.iter().filter_map(|target| Some((cost(target)?, target)));
    ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
}

/// The target so many places on in reading order, going round.
pub(crate) fn in_order<'a>(
    targets: &'a [Target],
    from: &Target,
    places: isize,
) -> Option<&'a Target> {
    let index = targets.iter().position(|target| target == from)?.cast_signed();
    targets.get((index + places).rem_euclid(targets.len().cast_signed()).cast_unsigned())
}
