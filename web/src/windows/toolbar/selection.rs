//! The selected object's field, and the buttons and keys that act on the selection.

use assets::ui::elements::toolbar;
use game::{Category, Command, Event, ExamineCommand, Game, ItemCommand, Meter, Object, SelectCommand};
use leptos::ev;
use leptos::prelude::*;

use crate::client;
use crate::keys::{self, Binding, Stroke};
use crate::layout::Node;

pub fn bind(window: Node) {
    window.child(toolbar::SELECTED_NAME).text(|| selected(Object::label).unwrap_or_default());
    let meter = Memo::new(|_| {
        client::track(Event::Selection);
        client::watch(Event::SelectionMeter, Game::selection_meter)
    });
    let level = move || meter.get().map_or(0.0, |(Meter::Health(level) | Meter::Mana(level))| level);
    window.child(toolbar::SELECTED_HEALTH).level(level).visible(move || matches!(meter.get(), Some(Meter::Health(_))));
    window.child(toolbar::SELECTED_MANA).level(level).visible(move || matches!(meter.get(), Some(Meter::Mana(_))));
    split_controls(window);

    for (button, binding) in [(toolbar::USE, Binding::Use), (toolbar::EXAMINE, Binding::Examine)] {
        window.child(button).enabled(|| selected(|_| ()).is_some()).on_click(move || obey(binding));
    }
    keys::on_press(Binding::Cancel, || _ = client::update(Game::cancel));
    keys::on(|binding, stroke| {
        if stroke == Stroke::Press {
            obey(binding);
        }
    });
}

/// Follows the selection, and the object itself.
fn selected<T>(look: impl FnOnce(&Object) -> T) -> Option<T> {
    let id = client::watch(Event::Selection, Game::selected)?;
    client::watch(Event::Object(id), |game| game.object(id).map(look))
}

fn split_controls(window: Node) {
    let size = || selected(Object::stack_size).unwrap_or(1);
    let amount = || selected(|stack| client::read(|game| game.amount_of(stack.id))).unwrap_or(1);
    let set = |amount| client::send(SelectCommand::SetAmount(amount));

    let field = window.child(toolbar::SPLIT_AMOUNT);
    let input = field.input("How many of the stack to move");
    field.visible(move || size() > 1).text(move || amount().to_string());
    field.on(ev::input, move |_| input.value().trim().parse().into_iter().for_each(set));
    field.on(ev::keydown, |event| {
        if event.key() == "Enter" {
            event_target::<web_sys::HtmlElement>(&event).blur().ok();
            event.prevent_default();
        }
    });
    window
        .child(toolbar::SPLIT_SLIDER)
        .visible(move || size() > 1)
        .level(move || (amount() - 1) as f32 / (size() - 1).max(1) as f32)
        .on_slide(move |level| set(1 + (level * (untrack(size) - 1) as f32).round() as u32));
    // The controls take the lower half of the field.
    let name = window.child(toolbar::SELECTED_NAME);
    Effect::new(move || name.set_attribute("data-stack", (size() > 1).then_some("")));
}

fn obey(binding: Binding) {
    if let Some(command) = command_of(binding) {
        client::send(command);
    }
}

fn command_of(binding: Binding) -> Option<Command> {
    use Category::*;
    use SelectCommand::{Back, LastAttacker, Nearest, Next, Previous};
    let selected = || client::read(Game::selected);
    Some(match binding {
        Binding::Use => ItemCommand::Use(selected()?).into(),
        Binding::PickUp => ItemCommand::PickUp(selected()?).into(),
        Binding::Split => ItemCommand::Split(selected()?).into(),
        Binding::MakeShortcut => ItemCommand::MakeShortcut(selected()?).into(),
        Binding::Examine => ExamineCommand::Object(selected()?).into(),
        Binding::PreviousSelection => Back.into(),
        Binding::LastAttacker => LastAttacker.into(),
        Binding::NearestObject => Nearest(Radar).into(),
        Binding::PreviousObject => Previous(Radar).into(),
        Binding::NextObject => Next(Radar).into(),
        Binding::NearestItem => Nearest(Item).into(),
        Binding::PreviousItem => Previous(Item).into(),
        Binding::NextItem => Next(Item).into(),
        Binding::NearestMonster => Nearest(Monster).into(),
        Binding::PreviousMonster => Previous(Monster).into(),
        Binding::NextMonster => Next(Monster).into(),
        Binding::NearestPlayer => Nearest(Player).into(),
        Binding::PreviousPlayer => Previous(Player).into(),
        Binding::NextPlayer => Next(Player).into(),
        Binding::PreviousFellow => Previous(Fellow).into(),
        Binding::NextFellow => Next(Fellow).into(),
        _ => return None,
    })
}
