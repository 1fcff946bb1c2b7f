//! Yes-or-no questions to a player.

use crate::prelude::*;
use crate::server::Sequel;

/// Seconds before a question is withdrawn, which counts as a no.
const PATIENCE: f64 = 30.0;

pub(crate) struct Question {
    context: u32,
    then: Sequel,
}

impl Server {
    /// `None` if a question of this kind is still open.
    pub(crate) fn ask(
        &mut self,
        me: ObjectId,
        kind: ConfirmationType,
        text: String,
        then: impl FnOnce(&mut Self, bool) -> Done + Send + 'static,
    ) -> Done {
        let context = self.serial();
        let player = self.players.get_mut(&me).filter(|player| !player.questions.contains_key(&kind))?;
        player.questions.insert(kind, Question { context, then: Box::new(then) });
        self.event(me, GameEvent::ConfirmationRequest { kind, context, text });
        self.later(me, PATIENCE, move |server| {
            server.players.get(&me)?.questions.get(&kind).filter(|question| question.context == context)?;
            server.event(me, GameEvent::ConfirmationDone { kind, context });
            server.answer(me, kind, context, false)
        })
    }

    pub(crate) fn answer(&mut self, me: ObjectId, kind: ConfirmationType, context: u32, accepted: bool) -> Done {
        let questions = &mut self.players.get_mut(&me)?.questions;
        questions.get(&kind).filter(|question| question.context == context)?;
        (questions.remove(&kind)?.then)(self, accepted)
    }
}
