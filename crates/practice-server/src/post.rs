//! Getting messages to players.

use wire::Wire;

use crate::prelude::*;
use crate::world::Key;

pub(crate) fn encode(message: &ServerMessage) -> Option<transport::Message> {
    let bytes = message.to_bytes().inspect_err(|error| tracing::error!("{} cannot be sent: {error}", message.name()));
    Some(transport::Message { queue: message.queue().0, bytes: bytes.ok()? })
}

impl Server {
    pub(crate) fn reply(&mut self, client: ClientId, message: ServerMessage) -> Done {
        self.sessions.get_mut(&client)?.pending.push(encode(&message)?);
        Some(())
    }

    /// Does nothing for what is not a player in the world.
    pub(crate) fn send(&mut self, player: ObjectId, message: ServerMessage) -> Done {
        self.reply(self.players.get(&player)?.client, message)
    }

    pub(crate) fn send_each(&mut self, players: impl IntoIterator<Item = ObjectId>, message: &ServerMessage) -> Done {
        let encoded = encode(message)?;
        for player in players {
            if let Some(session) = self.players.get(&player).and_then(|player| self.sessions.get_mut(&player.client)) {
                session.pending.push(encoded.clone());
            }
        }
        Some(())
    }

    /// Tells everyone who knows of an object.
    pub(crate) fn broadcast(&mut self, about: ObjectId, message: ServerMessage) -> Done {
        self.send_each(self.audience(about), &message)
    }

    pub(crate) fn event(&mut self, player: ObjectId, event: GameEvent) -> Done {
        let count = &mut self.players.get_mut(&player)?.events;
        *count += 1;
        let sequence = *count;
        self.send(player, ServerMessage::Event { recipient: player, sequence, event })
    }

    pub(crate) fn chat(&mut self, player: ObjectId, kind: ChatType, text: impl Into<String>) -> Done {
        self.send(player, ServerMessage::SystemChat { text: text.into(), kind })
    }

    pub(crate) fn inform(&mut self, player: ObjectId, text: impl Into<String>) -> Done {
        self.chat(player, ChatType::BROADCAST, text)
    }

    pub(crate) fn flash(&mut self, player: ObjectId, text: impl Into<String>) -> Done {
        self.event(player, GameEvent::TransientString { text: text.into() })
    }

    pub(crate) fn notice(&mut self, player: ObjectId, error: WeenieError) -> Done {
        self.event(player, GameEvent::WeenieError { error })
    }

    pub(crate) fn notice_about(&mut self, player: ObjectId, error: WeenieError, text: impl Into<String>) -> Done {
        self.event(player, GameEvent::WeenieErrorWithString { error, text: text.into() })
    }

    pub(crate) fn sound(&mut self, id: ObjectId, sound: Sound) -> Done {
        self.broadcast(id, ServerMessage::Sound { id, sound, volume: 1.0 })
    }

    /// A sound that only the player hears.
    pub(crate) fn private_sound(&mut self, player: ObjectId, sound: Sound) -> Done {
        self.send(player, ServerMessage::Sound { id: player, sound, volume: 1.0 })
    }

    pub(crate) fn effect(&mut self, id: ObjectId, effect: PlayScript) -> Done {
        self.broadcast(id, ServerMessage::PlayEffect { id, effect, intensity: 1.0 })
    }

    /// Tells a player of a change to their own character.
    pub(crate) fn update_self(&mut self, player: ObjectId, quality: Quality) -> Done {
        let sequence = self.objects.get_mut(&player)?.count(&quality);
        self.send(player, Update { sequence, object: None, quality }.into())
    }

    pub(crate) fn update(
        &mut self,
        players: impl IntoIterator<Item = ObjectId>,
        id: ObjectId,
        quality: Quality,
    ) -> Done {
        let sequence = self.objects.get_mut(&id)?.count(&quality);
        self.send_each(players, &Update { sequence, object: Some(id), quality }.into())
    }

    /// Sets a property of a player, and tells them.
    pub(crate) fn set_private<K: Key>(&mut self, player: ObjectId, key: K, value: K::Value) -> Done {
        self.objects.get_mut(&player)?.set(key, value.clone());
        self.update_self(player, key.quality(value))
    }

    /// Sets a property, and tells everyone who knows of the object.
    pub(crate) fn set_public<K: Key>(&mut self, id: ObjectId, key: K, value: K::Value) -> Done {
        self.objects.get_mut(&id)?.set(key, value.clone());
        self.update(self.audience(id), id, key.quality(value))
    }
}
