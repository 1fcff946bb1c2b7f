//! Which feature answers which message.

use crate::prelude::*;

impl Server {
    /// Handles a client's message at the time last given to [`Self::advance`].
    pub fn receive(&mut self, client: ClientId, message: ClientMessage) {
        if !self.is_closed(client) {
            self.dispatch(client, message);
        }
    }

    fn dispatch(&mut self, client: ClientId, message: ClientMessage) -> Done {
        use ClientMessage as M;
        let player = self.sessions.get(&client)?.player;
        match (player, message) {
            (None, M::DatIterations { dats, .. }) => self.check_dats(client, &dats),
            (None, M::CharacterCreate(request)) => self.create_character(client, &request),
            (None, M::CharacterDelete { slot, .. }) => self.delete_character(client, slot),
            (None, M::CharacterRestore { id }) => self.restore_character(client, id),
            (None, M::EnterWorldRequest) => self.reply(client, ServerMessage::EnterWorldReady),
            (None, M::EnterWorld { id, account }) => self.enter(client, id, &account),
            (Some(player), _) if self.players.get(&player)?.leaving => None,
            (Some(player), M::CharacterLogOff { .. }) => self.log_off(player),
            (Some(player), M::ForceObjDesc { id }) => self.show_look(id, [player]),
            (Some(player), M::GetServerVersion) => {
                self.inform(player, concat!("Portalspace practice server ", env!("CARGO_PKG_VERSION")))
            }
            (Some(player), M::TurbineChat(chat)) => self.room_chat(player, chat.body),
            (Some(player), M::Action { action, .. }) => self.act(player, action),
            // As in ACE, a message for the other screen is dropped without a word.
            _ => None,
        }
    }

    fn act(&mut self, me: ObjectId, action: Action) -> Done {
        use Action as A;
        self.apply_mischief(me, &action)?;
        match action {
            A::LoginComplete => self.arrive(me),
            A::Ping => self.event(me, GameEvent::PingResponse),
            A::MoveToState(report) => self.relay_keys(me, report),
            A::AutonomousPosition(report) => self.accept_position(me, report.position, report.contact),
            A::Jump(jump) => self.relay_jump(me, jump),
            A::TeleToLifestone => self.recall(me, motion::LIFESTONE_RECALL, self.characters.get(&me)?.sanctuary),
            A::TeleToMarketplace => self.recall(me, motion::MARKETPLACE_RECALL, self.population.start),
            A::TeleToHouse => self.recall_home(me),
            A::Suicide => self.die(me, me),
            A::ConfirmationResponse { kind, context, accepted } => self.answer(me, kind, context, accepted),

            A::PutItemInContainer { item, container, place } => self.put_item(me, item, container, place),
            A::GetAndWieldItem { item, location } => self.wield_item(me, item, location),
            A::DropItem { item } => self.drop_item(me, item),
            A::Give { target, item, amount } => self.give_item(me, target, item, amount),
            A::Merge { from, to, amount } => self.merge(me, from, to, amount),
            A::SplitToContainer { stack, container, place, amount } => {
                self.split_to_container(me, stack, container, place, amount)
            }
            A::SplitToGround { stack, amount } => self.split_to_ground(me, stack, amount),
            A::SplitToWield { stack, location, amount } => self.split_to_wield(me, stack, location, amount),
            A::Use { item } => self.use_item(me, item),
            A::UseWithTarget { item, target } => self.use_on(me, item, target),
            A::StopViewingContents { container } => self.close_container(me, container),
            A::Identify { id } => self.appraise(me, id),
            A::QueryItemMana { item } => self.query_mana(me, item),
            A::SetInscription { item, text } => self.inscribe(me, item, text),
            A::Salvage { tool, items } => self.salvage(me, tool, &items),
            A::Buy { vendor, items, .. } => self.buy(me, vendor, &items),
            A::Sell { vendor, items } => self.sell(me, vendor, &items),
            A::BookData { book } => self.open_book(me, book),
            A::BookPageData { book, page } => self.read_page(me, book, page),
            A::BookModifyPage { book, page, text } => self.write_page(me, book, page, text),
            A::BookAddPage { book } => self.add_page(me, book),
            A::BookDeletePage { book, page } => self.delete_page(me, book, page),

            A::ChangeCombatMode { mode } => self.change_mode(me, mode),
            A::MeleeAttack { target, height, power } => self.attack(me, CombatMode::MELEE, target, height, power),
            A::MissileAttack { target, height, accuracy } => {
                self.attack(me, CombatMode::MISSILE, target, height, accuracy)
            }
            A::CancelAttack => self.cancel_attack(me),
            A::QueryHealth { id } => self.query_health(me, id),
            A::CastUntargeted { spell } => self.cast(me, spell, me),
            A::CastTargeted { target, spell } => self.cast(me, spell, target),
            A::ForgetSpell { spell } => self.forget_spell(me, spell),

            A::RaiseAttribute { attribute, experience } => self.raise_attribute(me, attribute, experience),
            A::RaiseVital { vital, experience } => self.raise_vital(me, vital, experience),
            A::RaiseSkill { skill, experience } => self.raise_skill(me, skill, experience),
            A::TrainSkill { skill, credits } => self.train_skill(me, skill, credits),
            A::SetTitle { title } => self.show_title(me, title),
            A::QueryAge { .. } => self.tell_age(me),
            A::AbandonContract { contract } => self.abandon_contract(me, contract),
            A::SetOption { option, value } => self.set_option(me, option, value),
            A::SetOptions(_)
            | A::AddShortcut(_)
            | A::RemoveShortcut { .. }
            | A::AddSpellFavorite { .. }
            | A::RemoveSpellFavorite { .. }
            | A::SetSpellbookFilter { .. }
            | A::SetDesiredComponent { .. } => self.remember(me, action),

            A::Talk { text } => self.talk(me, &text),
            A::TalkDirect { text, target } => self.tell(me, Some(target), &text),
            A::Tell { text, name } => self.tell(me, self.character_named(&name), &text),
            A::Emote { text } => self.emote(me, &text, false),
            A::SoulEmote { text } => self.emote(me, &text, true),
            A::ChannelBroadcast { channel, text } => self.channel_chat(me, channel, &text),
            A::SetAfk { afk } => self.set_private(me, PropertyBool::AFK, afk),
            A::SetAfkMessage { text } => self.set_private(me, PropertyString::AFK, text),
            A::SquelchCharacter { squelch, id, name, kind } => {
                self.squelch(me, id.some().or_else(|| self.character_named(&name)), kind, false, squelch)
            }
            A::SquelchAccount { squelch, name } => {
                self.squelch(me, self.character_named(&name), ChatType::ALL_CHANNELS, true, squelch)
            }
            A::SquelchGlobal { squelch, kind } => self.squelch_everyone(me, kind, squelch),
            A::AddFriend { name } => self.add_friend(me, &name),
            A::RemoveFriend { id } => self.remove_friend(me, id),
            A::RemoveAllFriends => self.characters.get_mut(&me).map(|character| character.friends.clear()),

            A::OpenTrade { partner } => self.open_trade(me, partner),
            A::CloseTrade => self.close_trade(me, EndTradeReason::NORMAL),
            A::AddToTrade { item, .. } => self.offer(me, item),
            A::AcceptTrade(_) => self.accept_trade(me),
            A::DeclineTrade => self.decline_trade(me),
            A::ResetTrade => self.reset_trade(me),

            A::FellowshipCreate { name, share_experience } => self.found_fellowship(me, name, share_experience),
            A::FellowshipQuit { disband } => self.quit_fellowship(me, disband),
            A::FellowshipDismiss { player } => self.dismiss_fellow(me, player),
            A::FellowshipRecruit { player } => self.recruit(me, player),
            A::FellowshipUpdateRequest { panel_open } => self.watch_fellowship(me, panel_open),
            A::FellowshipAssignLeader { player } => self.pass_leadership(me, player),
            A::FellowshipSetOpen { open } => self.open_fellowship(me, open),

            A::SwearAllegiance { player } => self.swear(me, player),
            A::BreakAllegiance { player } => self.break_allegiance(me, player),
            A::AllegianceUpdateRequest { .. } => self.show_allegiance(me),
            A::AllegianceInfoRequest { name } => self.allegiance_info(me, &name),
            A::SetAllegianceName { name } => {
                self.set_allegiance_text(me, |monarch| &mut monarch.allegiance_name, &name)
            }
            A::ClearAllegianceName => self.set_allegiance_text(me, |monarch| &mut monarch.allegiance_name, ""),
            A::SetMotd { text } => self.set_allegiance_text(me, |monarch| &mut monarch.motd, &text),
            A::ClearMotd => self.set_allegiance_text(me, |monarch| &mut monarch.motd, ""),
            A::QueryAllegianceName | A::QueryMotd => self.tell_allegiance_text(me),

            A::QueryHouse => self.show_house(me),
            A::QueryCrystal { crystal } => self.show_terms(me, crystal),
            A::BuyHouse { crystal, items } => self.buy_house(me, crystal, &items),
            A::RentHouse { crystal, items } => self.pay_rent(me, crystal, &items),
            A::AbandonHouse
            | A::AddGuest { .. }
            | A::RemoveGuest { .. }
            | A::RemoveAllGuests
            | A::ListGuests
            | A::SetOpenHouse { .. }
            | A::SetStoragePermission { .. }
            | A::AddAllStoragePermission
            | A::RemoveAllStoragePermission
            | A::SetHooksVisible { .. } => self.manage_house(me, action),

            other => self.inform(me, format!("The practice server does not offer that ({}).", other.variant_name())),
        }
    }
}
