//! Where each message goes.

use protocol::*;

use crate::combat::Blow;
use crate::{Event, Game, Level, Meter};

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
        self.heard_from_server();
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
            M::PickupEvent { id, .. } => self.picked_up(id),
            M::PlayerTeleport { .. } => self.enter_portal(),

            M::Sound { id, sound, volume } => self.emit(Event::Sound { id, sound, volume: Level::new(volume) }),
            M::PlayEffect { id, effect, intensity } => {
                self.emit(Event::Effect { id, effect, intensity: Level::new(intensity) })
            }
            M::PlayScript { id, script } => self.emit(Event::Script { id, script }),
            M::AdminEnvirons { change } => self.emit(Event::Environment(change)),

            M::SystemChat { text, kind } => self.hear_system(kind, &text),
            M::HearSpeech { text, sender_name, sender, kind }
            | M::HearRangedSpeech { text, sender_name, sender, kind, .. } => {
                self.hear_speech(kind, sender, &sender_name, &text);
            }
            M::EmoteText { sender, sender_name, text } => self.hear_emote(sender, &sender_name, &text),
            M::SoulEmote { sender, sender_name, text } => self.hear_pose(sender, &sender_name, &text),
            // The victim and the killer each get a notification of their own.
            M::PlayerKilled { victim, killer, .. } if victim == self.me() || killer == self.me() => {}
            M::PlayerKilled { text, .. } => self.print(ChatType::BROADCAST, text),
            M::TurbineChat(chat) => self.hear_room(chat.body),
            M::Event { event, .. } => self.receive_event(event),

            // The rest is movement, which the bodies have had, or needs no action: see docs/messages.md.
            _ => {}
        }
    }

    fn receive_event(&mut self, event: GameEvent) {
        use GameEvent as E;
        match event {
            E::PlayerDescription(description) => {
                self.describe_player(*description);
                self.act(Action::AllegianceUpdateRequest { panel_open: false });
                self.act(Action::QueryHouse);
            }
            E::CharacterTitles { current, titles, .. } => self.list_titles(current, titles),
            E::UpdateTitle { title, display } => self.update_title(title, display),
            E::QueryAgeResponse { name, age } if name.is_empty() => {
                self.print(ChatType::BROADCAST, format!("You have played for {age}."))
            }
            E::QueryAgeResponse { name, age } => {
                self.print(ChatType::BROADCAST, format!("{name} has played for {age}."))
            }
            E::StartBarber(_) => self.notice("This client has no barber's chair"),
            E::ContractTable { contracts } => self.list_contracts(contracts.into_iter().map(|(_, contract)| contract)),
            E::UpdateContract { contract, delete, .. } => self.update_contract(contract, delete),

            E::WeenieError { error }
            | E::UseDone { error }
            | E::AllegianceUpdateDone { error }
            | E::AllegianceUpdateAborted { error } => {
                self.hear_error(error, None);
            }
            E::WeenieErrorWithString { error, text } => self.hear_error(error, Some(&text)),
            E::PopupString { text } => self.pop_up(text),
            E::TransientString { text } => self.notice(text),
            E::ConfirmationRequest { kind, context, text } => self.server_asks(kind, context, text),
            E::ConfirmationDone { kind, context } => self.server_withdraws(kind, context),
            E::PingResponse => self.ping_answered(),
            E::PortalStormBrewing { .. } => self.notice("This place is crowded, and a portal storm is brewing"),
            E::PortalStormImminent { .. } => self.notice("A portal storm is about to break: leave this place"),
            E::PortalStorm => self.print(ChatType::BROADCAST, "A portal storm has swept you away."),
            E::PortalStormSubsided => self.notice("The portal storm has passed"),

            E::ContainItem { item, container, place, kind } => self.item_contained(item, container, place, kind),
            E::WieldItem { item, location } => self.item_wielded(item, location),
            E::ItemDropped { item } => self.item_dropped(item),
            E::InventoryFailed { item, error } => self.item_refused(item, error),
            E::ViewContents { container, items } => self.view_contents(container, &items),
            E::CloseGroundContainer { container } => self.external_closed(container),
            E::Appraisal(appraisal) => self.appraised(*appraisal),
            E::ItemMana { item, mana, success: 1.. } => self.update_meter(item, Meter::Mana(mana)),
            E::SalvageResult { skill, rejected, results, bonus_percent } => {
                self.salvaged(skill, &rejected, &results, bonus_percent)
            }
            E::ApproachVendor(vendor) => self.open_shop(*vendor),

            E::BookData(book) => self.open_book(*book),
            E::BookPageData { book, page, data } => self.page_read(book, page, *data),
            E::BookPageModified { book, success: false, .. }
            | E::BookPageAdded { book, success: false, .. }
            | E::BookPageDeleted { book, success: false, .. } => self.book_refused(book),
            E::BookPageAdded { book, .. } => self.page_added(book),
            E::BookPageDeleted { book, page, .. } => self.page_deleted(book, page),

            E::AttackCommenced => self.attack_commenced(),
            E::AttackDone { error } => self.attack_done(error),
            E::AttackerNotification { defender, damage_type: kind, fraction, damage, critical, conditions } => {
                self.dealt_blow(&defender, &Blow { kind, fraction, damage, critical, conditions });
            }
            E::DefenderNotification {
                attacker,
                damage_type: kind,
                fraction,
                damage,
                location,
                critical,
                conditions,
            } => {
                self.took_blow(&attacker, location, &Blow { kind, fraction, damage, critical, conditions });
            }
            E::EvasionAttackerNotification { defender } => {
                self.print(ChatType::COMBAT_SELF, format!("{defender} evaded your attack."))
            }
            E::EvasionDefenderNotification { attacker } => self.evaded(&attacker),
            E::VictimNotification { text } => {
                self.cancel_stance_watch();
                self.print(ChatType::BROADCAST, text);
            }
            E::KillerNotification { text } => self.print(ChatType::BROADCAST, text),
            E::UpdateHealth { id, fraction } => self.update_meter(id, Meter::Health(fraction)),

            E::LearnSpell(id) => self.learn_spell(id.spell),
            E::ForgetSpell(id) => self.forget_spell(id.spell),
            E::UpdateEnchantment(enchantment) => self.update_enchantments([enchantment]),
            E::UpdateEnchantments { enchantments } => self.update_enchantments(enchantments),
            E::RemoveEnchantment(spell) => self.expire(&[spell]),
            E::RemoveEnchantments { spells } => self.expire(&spells),
            E::DispelEnchantment(spell) => self.dispel(&[spell]),
            E::DispelEnchantments { spells } => self.dispel(&spells),
            E::PurgeEnchantments => self.purge(true),
            E::PurgeBadEnchantments => self.purge(false),

            E::Tell { text, sender_name, sender, kind, .. } => self.hear_tell(kind, sender, &sender_name, &text),
            E::ChannelBroadcast { channel, sender_name, text } => self.hear_channel(channel, &sender_name, &text),
            E::ChannelList { names } => self.print_list("Listening", &names),
            E::ChannelIndex { lists } => self.print_list("Channels", &lists.concat()),
            E::ChatRooms(rooms) => self.list_rooms(rooms),
            E::Squelches(squelches) => self.list_squelches(*squelches),
            E::Friends { friends, update } => self.update_friends(friends, update),

            E::RegisterTrade { initiator, partner, stamp } => self.trade_opened(initiator, partner, stamp),
            E::CloseTrade { .. } => self.trade_closed(),
            E::AddToTrade { item, side, .. } => self.trade_changed(item, side, true),
            E::RemoveFromTrade { item, side } => self.trade_changed(item, side, false),
            E::AcceptTrade { player } => self.trade_answered(player, true),
            E::DeclineTrade { player } => self.trade_answered(player, false),
            E::ResetTrade { .. } | E::ClearTradeAcceptance => self.trade_cleared(),
            E::TradeFailure { item, error } => {
                self.trade_changed(item, TradeSide::SELF, false);
                self.hear_error(error, None);
            }

            E::FellowshipFullUpdate { fellowship } => self.set_fellowship(fellowship.map(|fellowship| *fellowship)),
            E::FellowshipUpdateFellow { id, fellow, .. } => self.update_fellow(id, fellow),
            E::FellowshipQuit { player } => self.fellow_left(player, false),
            E::FellowshipDismiss { player } => self.fellow_left(player, true),
            E::FellowshipDisband => self.end_fellowship("Your fellowship has been disbanded."),
            E::AllegianceUpdate { allegiance, .. } => self.set_allegiance(*allegiance),
            E::AllegianceInfo { player, allegiance } => self.print_member(player, &allegiance),
            E::AllegianceLogin { player, online } => self.member_came_or_went(player, online),

            E::HouseProfile { crystal, profile } => self.show_terms(crystal, *profile),
            E::HouseData(data) => self.change_house(|house| *house = Some(*data)),
            E::HouseStatus { .. } => self.change_house(|house| *house = None),
            E::HouseRentTime { time } => {
                self.change_house(|house| house.iter_mut().for_each(|house| house.rent_time = time))
            }
            E::HouseRentPayment { rent } => {
                self.change_house(|house| house.iter_mut().for_each(|house| house.rent.clone_from(&rent)))
            }
            E::HouseRestrictions { id, restrictions, .. } => {
                if let Some(house) = self.object_mut(id) {
                    house.weenie.restrictions = Some(restrictions);
                }
            }
            E::HouseAccess(access) => self.list_guests(access),
            E::HouseTransaction { .. } => self.house_transacted(),
            E::AvailableHouses { kind, cells, total } => self.list_houses_for_sale(kind, &cells, total),

            // docs/messages.md gives the reasons.
            E::ItemMana { .. }
            | E::Inscription { .. }
            | E::BookPageModified { .. }
            | E::OpenTrade { .. }
            | E::FellowshipUpdateDone
            | E::ChessJoined { .. }
            | E::ChessStart { .. }
            | E::ChessMoveResult { .. }
            | E::ChessOpponentTurn { .. }
            | E::ChessStalemate { .. }
            | E::ChessGameOver { .. } => {}
        }
    }
}
