//! Where each message goes.

use protocol::*;

use crate::{Event, Game, Level, text};

/// How many kinds of unknown message are told apart.
const SKIPPED_KINDS: usize = 256;

impl Game {
    /// Takes a whole message as it came. One that is unknown or malformed is counted and skipped.
    pub fn receive_bytes(&mut self, bytes: &[u8]) {
        match ServerMessage::decode(bytes) {
            Ok(message) => self.receive(message),
            Err(error) => {
                if let Some(count) = self.skipped.get_mut(&error.kind()) {
                    *count = count.saturating_add(1);
                } else if self.skipped.len() < SKIPPED_KINDS {
                    log::warn!("{error}, and is skipped");
                    self.skipped.insert(error.kind(), 1);
                }
            }
        }
    }

    /// How often each kind of message has been skipped.
    pub fn skipped_messages(&self) -> impl Iterator<Item = (MessageKind, u32)> {
        self.skipped.iter().map(|(&kind, &count)| (kind, count))
    }

    pub fn receive(&mut self, message: ServerMessage) {
        use ServerMessage as M;
        if !self.is_connected() {
            return;
        }
        match message {
            M::DatInterrogation { .. } => self.answer_dat_check(),
            M::DatCheckEnd => self.end_dat_check(),
            M::DatPatchBegin { revisions, .. } => self.begin_patch(revisions),
            M::DatRecord(record) => self.receive_dat_record(record),
            M::CharacterList(list) => self.list_characters(list),
            M::ServerName { name, .. } => self.name_server(name),
            M::CharacterCreateResponse { result, character } => self.character_made(result, character),
            M::CharacterError { error } => self.character_error(error),
            M::EnterWorldReady => self.enter_world(),
            M::CharacterLogOff => self.leave_world(),
            M::AccountBoot { reason } => self.boot(reason.as_deref()),
            M::AccountBanned { seconds, reason } => self.ban(seconds, reason.as_deref()),
            // What is still on its way when a character has left belongs to nobody.
            _ if self.player().is_none() => {}
            _ => {
                if let Some(message) = self.admit(message) {
                    self.move_bodies(&message);
                    self.receive_in_world(message);
                }
            }
        }
    }

    fn receive_in_world(&mut self, message: ServerMessage) {
        use ServerMessage as M;
        match message {
            M::CreateObject(description) | M::UpdateObject(description) => self.create_object(*description),
            M::DeleteObject { id, instance_sequence } => self.delete_object(id, instance_sequence),
            M::InventoryRemoveObject { id } => self.remove_object(id),
            M::ObjDescEvent { id, model, visual_sequence, .. } => self.change_appearance(id, model, visual_sequence),
            M::SetState { id, state, state_sequence, .. } => self.change_state(id, state, state_sequence),
            M::SetStackSize { sequence, id, stack_size, value } => self.set_stack_size(id, sequence, stack_size, value),
            M::Update { update, .. } => self.update_quality(update),
            M::PlayerTeleport { .. } => self.enter_portal(),

            M::Sound { id, sound, volume } => self.emit(Event::Sound { id, sound, volume: Level::new(volume) }),
            M::PlayEffect { id, effect, intensity } => {
                self.emit(Event::Effect { id, effect, intensity: Level::new(intensity) })
            }
            M::PlayScript { id, script } => self.emit(Event::Script { id, script }),
            M::AdminEnvirons { change } => self.emit(Event::Environment(change)),

            M::SystemChat { text, kind } => self.print(kind, text),
            M::HearSpeech { text, sender_name, kind, .. } => {
                self.print(kind, format!("{sender_name} says, \"{text}\""))
            }
            M::Event { event: GameEvent::WeenieError { error }, .. } => self.notice(text::error_sentence(error, None)),
            _ => {}
        }
    }
}
