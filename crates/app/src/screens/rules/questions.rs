//! "I have played before": a few questions with pictures, which end with the player's own rules.

use oanquan_rules::{Pit, Rules, Setup, Side};
use taffy::AlignItems;

use super::{choose, forecast};
use crate::content::questions::{self, FIRST_GUESS, RuleQuestion};
use crate::content::switches;
use crate::screens::common::{
    Action, Context, Sheet, Update, View, Widget, grid, note, page, prose, subheading,
};
use crate::ui::theme::{GAP, INK, MARGIN, TIGHT};
use crate::ui::{Diagram, Drawing, Format, Id, Tone, icons, theme};

const WIDTH: f32 = 760.0;

pub(crate) struct Questions {
    /// Each question that has been passed, by its place among them all, and the rules after it.
    answered: Vec<(usize, Rules)>,
    /// What follows once the rules are taken.
    then: Action,
}

#[derive(Clone, Copy)]
pub(in crate::screens) enum Message {
    /// The question is answered, and these are the rules now.
    Answer(Rules),
    /// The rules that were found are changed to these.
    Amend(Rules),
    Previous,
}

impl Questions {
    pub(crate) fn open(then: Action) -> Action {
        Action::open(move |_| Self { answered: Vec::new(), then: then.clone() })
    }

    fn rules(&self) -> Rules {
        self.answered.last().map_or(FIRST_GUESS, |&(_, rules)| rules)
    }

    /// With its place. None once all are answered.
    fn question(&self) -> Option<(usize, &'static RuleQuestion)> {
        let next = self.answered.last().map_or(0, |&(place, _)| place + 1);
        questions::ALL.iter().enumerate().skip(next).find(|(_, it)| it.is_asked_under(self.rules()))
    }

    fn previous(&self, context: Context<'_>) -> Option<Widget> {
        let button =
            context.button("questions-previous", Some(icons::UNDO), Self::send(Message::Previous));
        (!self.answered.is_empty()).then_some(button)
    }

    fn asking(
        &self,
        (place, question): (usize, &RuleQuestion),
        context: Context<'_>,
    ) -> (Widget, Id) {
        let is_upright = context.format == Format::Upright;
        let width = context.room(WIDTH) * if is_upright { 1.0 } else { 0.5 } - GAP;
        let draw = |setup: &Setup, width: f32| {
            let fallen = question.fell.map(|number| Pit::row(Side::South)[usize::from(number) - 1]);
            let lit = question.lit.iter().map(|&place| Pit::ALL[place]).collect();
            let scores = setup.piles.map(|pile| self.rules().points(pile));
            let diagram = Diagram { pits: setup.pits, lit, hand: None, fallen, scores };
            Widget::drawing(
                Drawing::Diagram(diagram),
                width * if fallen.is_some() { 0.35 } else { 0.28 },
            )
            .called(context.say("spoken-example"))
        };
        let answers = question.answers.iter().enumerate().map(|(number, answer)| {
            let label = context.say(&format!("answer-{}", answer.id));
            let text = Widget::text(&label, theme::STRONG.centred(), INK);
            let picture = answer.picture.map(|setup| draw(&setup.0, width * 0.8));
            let choose = Self::send(Message::Answer(answer.applied_to(self.rules())));
            let card = Widget::column(TIGHT, [text].into_iter().chain(picture)).padded(GAP, TIGHT);
            card.control(("answer", (place, number)), label, Tone::Plain, choose)
                .aligned(AlignItems::STRETCH)
        });
        let unsure =
            context.button("questions-unsure", None, Self::send(Message::Answer(self.rules())));
        let ways =
            Widget::shared_row(GAP - 2.0, self.previous(context).into_iter().chain([unsure]));
        // Where the answers are the pictures, they lie side by side beneath the question.
        let is_stacked = is_upright || question.picture.is_none();
        let answers = grid(if is_stacked && !is_upright { 2 } else { 1 }, GAP - 2.0, answers);
        let answers = Widget::column(GAP - 2.0, [answers, ways]);
        let number = [("number", (self.answered.len() + 1).into())];
        let asked = [
            Some(note(context.language.say_with("questions-number", number))),
            Some(
                Widget::text(context.say(&format!("ask-{}", question.id)), theme::PROSE, INK)
                    .announced(),
            ),
            question.picture.map(|setup| draw(&setup.0, width)),
        ];
        let asked = Widget::column(GAP - 2.0, asked.into_iter().flatten());
        let body = match is_stacked {
            true => Widget::column(context.gap(), [asked, answers]),
            false => Widget::column(0.0, [Widget::shared_row(MARGIN, [asked, answers])]),
        };
        (Widget::scrolling(place.to_string(), body), ("answer", (place, 0_usize)).into())
    }

    /// The rules by their name, or by how they differ from the folk game.
    fn found(&self, context: Context<'_>) -> Widget {
        let (rules, language) = (self.rules(), context.language);
        let name = context.preferences.describe_rules(rules);
        let mut parts = vec![
            subheading(language.say_with("rules-shown", [("rules", name.into())])).announced(),
        ];
        match rules.preset() {
            Some(preset) => parts.push(prose(context.say(&format!("about-{}", preset.name())))),
            None => {
                let changes =
                    switches::offered().filter(|&it| rules.value(it) != FIRST_GUESS.value(it));
                let changes = changes
                    .map(|it| prose(format!("• {}", language.switch_value(it, rules.value(it)))));
                let found = prose(context.say("questions-found"));
                parts.push(Widget::column(TIGHT, [found].into_iter().chain(changes)));
            }
        }
        parts.push(forecast::view(rules, |it| Self::send(Message::Amend(it)), context));
        parts.extend(choose::naming(rules, context).into_iter().chain(self.previous(context)));
        Widget::scrolling("found", Widget::column(context.gap(), parts))
    }
}

impl Update for Questions {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Answer(rules) => self.answered.push((self.question()?.0, rules)),
            Message::Amend(rules) => *self.answered.last_mut()? = (questions::ALL.len(), rules),
            Message::Previous => drop(self.answered.pop()),
        }
        None
    }
}

impl Sheet for Questions {
    fn view(&self, context: Context<'_>) -> View {
        let title = context.say("questions-title");
        if let Some(question) = self.question() {
            let (body, first_focus) = self.asking(question, context);
            return View { root: page(context, WIDTH, title, [body]), first_focus };
        }
        let take = vec![Action::SetRules(self.rules()), Action::CloseSheet, self.then.clone()];
        let take = context.primary("questions-take", Action::Several(take)).up_to(360.0);
        let parts = [self.found(context), Widget::row(0.0, [take]).centred()];
        View { root: page(context, 560.0, title, parts), first_focus: "questions-take".into() }
    }

    fn rules_to_forecast(&self, _: Context<'_>) -> Option<Rules> {
        self.question().is_none().then(|| self.rules())
    }
}
