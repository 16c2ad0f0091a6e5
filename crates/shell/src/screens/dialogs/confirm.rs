//! A question before something that cannot be undone.

use crate::gfx::{Canvas, Rect, Size};
use crate::input::{Event, Key};
use crate::screens::{Context, Navigation, Screen};
use crate::text::{Msg, Phrase, common};
use crate::ui::{ButtonState, Dialog, Focus, Hint, Hints, Symbol, Ui};

const MAX_NAME_CHARS: usize = 50;

type Action = Box<dyn Fn(&mut Context)>;

pub struct Confirm {
    title: Msg,
    question: Phrase,
    action: Action,
    /// True for the button that goes ahead. Cancel comes first, so that one Enter too many does no harm.
    focus: Focus<bool>,
}

impl Confirm {
    pub fn deletion(title: Msg, question: Phrase, action: impl Fn(&mut Context) + 'static) -> Confirm {
        Confirm {
            title,
            question: question.abridged(MAX_NAME_CHARS),
            action: Box::new(action),
            focus: Focus::default(),
        }
    }
}

fn dialog(ui: &Ui) -> Dialog {
    Dialog::new(ui, Size::new(420, 84), 1)
}

fn buttons(ui: &Ui) -> [(bool, Rect); 2] {
    let line = dialog(ui).menu;
    [(false, line.column(0, 2, ui.px(6))), (true, line.column(1, 2, ui.px(6)))]
}

impl Screen for Confirm {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if event.key() == Some(Key::Escape) || dialog(&cx.ui).is_clicked_away(event, &cx.ui) {
            return cx.go(Navigation::Back);
        }
        let Some(goes_ahead) = self.focus.handle(event, &buttons(&cx.ui), &mut cx.ui) else { return };
        cx.go(Navigation::Back);
        if goes_ahead {
            (self.action)(cx);
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = &cx.ui;
        let dialog = dialog(ui);
        dialog.paint(canvas, ui.say(self.title), ui);
        ui.paragraph(canvas, dialog.body, ui.small().colored(ui.theme.text), &ui.phrase(&self.question));
        let buttons = buttons(ui);
        for (goes_ahead, area) in buttons {
            let (symbol, label) = if goes_ahead {
                (Symbol::Bin, common::REALLY_DELETE)
            } else {
                (Symbol::Cross, common::CANCEL)
            };
            let state = ButtonState::selected_if(self.focus.current(&buttons) == Some(goes_ahead));
            ui.symbol_button(canvas, area, symbol, ui.say(label), state);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn hints(&self, _: &Context) -> Hints {
        Hints::from_iter([
            Hint::pair(Key::Left, Key::Right, common::MOVE),
            Hint::new(Key::Enter, common::SELECT),
            Hint::new(Key::Escape, common::CANCEL),
        ])
    }
}
