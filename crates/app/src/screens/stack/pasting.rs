//! Text that the player pastes, whichever screen is open.

use twenty48_core::Board;

use super::Screens;
use crate::screens::analysis;
use crate::screens::screen::Value;
use crate::text::{msg, printable};
use crate::view::Control;

impl Screens {
    /// It goes into the field that has the focus, and is otherwise taken for a board.
    pub(super) fn paste(&mut self, text: &str) {
        let focused = self
            .view
            .controls()
            .find(|it| self.view.is_focused(it.id()));
        if let Some(Control::Field(field)) = focused {
            return self.give(field.id, Value::Text(field.text.clone() + text));
        }
        self.with_context(|screen, context| match text.parse::<Board>() {
            Ok(board) if screen.paste(board, context) => {}
            Ok(board) => analysis::open(Some(board), context.app.settings().rules.fours, context),
            Err(fault) => {
                let cause = printable(&fault.to_string());
                context.warn(context.words().say(msg::NotABoard { cause }));
            }
        });
    }
}
