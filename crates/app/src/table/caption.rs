//! A line or two on what is happening, and on what to do.

use oanquan_rules::IllegalMove;

use super::Activity;
use super::tabletop::Refusal;
use crate::play::Remark;
use crate::text::Language;
use crate::ui::theme::{CREAM, GOLD, TARGET, TIGHT};
use crate::ui::{Backing, Widget, theme};

pub(crate) struct Caption {
    /// What has happened.
    pub(crate) account: Option<String>,
    /// What is happening, or is awaited.
    pub(crate) news: Option<String>,
    /// While stones move it changes too fast to be read out, and the turn is told whole instead.
    pub(crate) is_at_rest: bool,
    /// The account is of a capture or a refill, and so is shown however little room there is.
    pub(crate) must_be_told: bool,
}

impl Caption {
    pub(crate) fn of(activity: &dyn Activity, language: Language) -> Self {
        let tabletop = activity.tabletop();
        let moment = tabletop.timeline.moment();
        let [event, reason] = [moment.event, moment.reason]
            .map(|remark| Some(remark?.text(language, activity.played())));
        let prompt = match tabletop.refusal {
            Some(Refusal::NotYourPit) => Some("refused-not-your-pit"),
            Some(Refusal::Illegal(IllegalMove::WrongDirection(_))) => Some("refused-direction"),
            Some(Refusal::Illegal(_)) => Some("refused-empty"),
            None => tabletop.picked().map(|_| "prompt-direction"),
        };
        let prompt = prompt.map(|message| language.say(message));
        let has_refilled =
            matches!(moment.event, Some(Remark::Refilled(_) | Remark::Borrowed { .. }));
        let is_sowing = moment.last_move.is_some();
        let (account, news) = match (tabletop.timeline.is_playing(), reason) {
            (true, None) => (None, event.or(is_sowing.then(|| language.say("remark-sowing")))),
            (true, reason) => (event, reason),
            (false, _) if !activity.recalls_last_turn() => (None, prompt),
            (false, reason) => match (capture_in_words(activity, language), event) {
                (Some(capture), Some(refill)) if has_refilled => {
                    (Some(capture), prompt.or(Some(refill)))
                }
                (capture, event) => (capture.or(event).or(reason), prompt),
            },
        };
        let is_at_rest = !tabletop.timeline.is_playing();
        let must_be_told = is_at_rest && (has_refilled || !moment.captures.is_empty());
        Self { account, news, is_at_rest, must_be_told }
    }

    /// Its height never changes, so that the board stays still.
    pub(crate) fn view<M>(self, least_height: f32, scale: f32) -> Widget<M> {
        let line = |words, color| Widget::text(words, theme::BODY.centred(), color);
        let news = |words, lines| {
            let news = line(words, CREAM).in_lines(lines);
            if self.is_at_rest { news.announced() } else { news }
        };
        let lines = match (self.account, self.news) {
            (None, None) => return Widget::row(0.0, []).height(least_height.max(40.0 * scale)),
            // Large text needs both lines for one sentence.
            (Some(account), Some(words)) if scale == 1.0 || self.must_be_told => {
                vec![line(account, GOLD).in_lines(1), news(words, 1)]
            }
            (_, Some(words)) => vec![news(words, 2)],
            (Some(account), None) => vec![line(account, GOLD).in_lines(2)],
        };
        let caption = Widget::column(0.0, lines).centred().padded(TIGHT, 0.0);
        caption.height(least_height.max(40.0 * scale)).on(Backing::Lacquer)
    }

    /// For a narrow place beside the board, where only the news has room if there is any.
    pub(crate) fn in_a_column<M>(self) -> Widget<M> {
        let (words, color) = match (self.account, self.news) {
            (_, Some(news)) => (news, CREAM),
            (Some(account), None) => (account, GOLD),
            (None, None) => return Widget::row(0.0, []),
        };
        let words = Widget::text(words, theme::BODY.centred(), color).in_lines(7).unscaled();
        let words = if self.is_at_rest { words.announced() } else { words };
        Widget::column(0.0, [words])
            .centred()
            .padded(TIGHT, TIGHT)
            .at_least(TARGET)
            .on(Backing::Lacquer)
    }
}

/// What the last turn took, and why it could.
fn capture_in_words(activity: &dyn Activity, language: Language) -> Option<String> {
    let moment = activity.tabletop().timeline.moment();
    let is_told = matches!(
        moment.event?,
        Remark::Captured(..) | Remark::Refilled(_) | Remark::Borrowed { .. }
    );
    let (pit, _) = moment.last_move.filter(|_| is_told && !moment.captures.is_empty())?;
    let (seat, taken) = (pit.seat(), || moment.captures.iter().map(|capture| capture.stones));
    let name = ("name", activity.played().name(seat, language).into());
    Some(match taken().any(|stones| stones.quan > 0) {
        false => {
            let dan: u16 = taken().map(|stones| u16::from(stones.dan)).sum();
            language.say_with("remark-why-dan", [name, ("dan", dan.into())])
        }
        true => language.say_with("remark-why-quan", [name]),
    })
}
