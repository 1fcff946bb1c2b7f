//! What ACE and Chorizite.ACProtocol call our fields.

pub const ACE: &str = "
recipient = event_recipient; sequence = event_sequence action_sequence
id = guid object_guid objectid book_id object_id
cell = cell_id; origin = origin.position; - = move_to_object.origin move_to_position.origin
rotation = rotation_wxyz; position = location; value = pos; location = equipped.location
unpacked = state_flags raw_motion_state.flags MoveToState.contact
ints = properties_int; int64s = properties_int64; bools = properties_bool; floats = properties_float
strings = properties_string; data_ids = properties_did; instance_ids = properties_iid; positions/14 = last_outside_death
initial = starting_value init_level base_value; experience = experience_spent total_investment
current = current_value current_title; training = advancement_class; last_difficulty = resistance_at_last_check
last_used = last_used_time; willpower = self self_ability; cooldowns = cooldown
spell = spell_id spell_did; flags = has_spell_set_id description_flags motion_flags packed_flags
flags = movement_params movement_parameters; category = spell_category; power = power_level; caster = caster_guid
last_degraded = last_time_degraded; kind = stat_mod_type container_type chat_message_type confirmation_type chat_type
key = stat_mod_key property position_type attribute vital PrivateUpdateSkill.skill
value = stat_mod_value instance_guid PrivateUpdateAttribute2ndLevel.current; spell_set = spell_set_id
options1 = character_options1; options2 = character_options2; spellbook_filter = spellbook_filters
palette = palette_id sub_palette_id; textures = texture_changes; parts = anim_part_changes
part = part_index anim_part_changes.index; old = old_texture; new = new_texture; mesh = animation_id
visual = visual_desc; state/stance = current_style; forward = forward_command
sidestep = sidestep_command; turn = turn_command; actions = commands; sticky = sticky_object
TurnToObject = turn_to_object; TurnToHeading = turn_to_heading; MoveToObject = move_to_object
MoveToPosition = move_to_position; parameters = turn_to_parameters move_to_params; heading = desired_heading
distance = distance_to_object; motion_table = motion_table_id; sound_table = sound_table_id
script_table = physics_table_id; setup = setup_table_id; location = parent_location location_id new_location damage_location
parent/id = parent_id; scale = obj_scale; default_script = default_script_id; fields = weenie.flags; more_fields = flags2
class = weenie_class_id class_id; icon = icon_id; burden = encumbrance_val; icon_underlay = icon_underlay_id
icon_overlay = icon_overlay_id; container = container_id CloseGroundContainer.guid ViewContents.guid
wielder = wielder_id; wielded_location = current_wielded_location; priority = clothing_priority
hook_item_types = hook_item_type; monarch = monarch_id; material = material_type; cooldown = cooldown_id
usable = item_useable; restrictions = house_restrictions; open = open_status; guests = table
player = who_accepted who_declined who_reset player_guid player_id FellowshipDismiss.guid AllegianceInfoResponse.guid
item = AddToTrade.object_guid TradeFailure.object_guid item_guid ItemServerSaysMoveItem.guid WieldItem.object_id
item = QueryItemManaResponse.target; side = trade_side; error = error_type weenie_error TradeFailure.reason
online = is_logged_in; defender = defender_name; attacker = attacker_name; fraction = percent UpdateHealth.health
critical = critical_hit; conditions = attack_conditions; book = book_guid; channel = chat_channel
text = message_text message death_message emote_text page_text; reason = end_trade_reason; context = context_id
board = board_guid; team = team_winner color; offered = stalemate; name = target_name char_name server_name allegiance_name
sender = sender_id; target = target_id; display = set_as_display_title; place = placement_position
- = enchantment; max_characters = max_chars; author = pages.author_id; scribe = author_id
scribe_name = BookDataResponse.author_name; item_types = merchandise_item_types; min_value = merchandise_min_value
max_value = merchandise_max_value; deals_in_magic = deal_magical_items; buy_rate = buy_price; sell_rate = sell_price
currency = alternate_currency; currency_held = alternate_currency_count; currency_name = alternate_currency_name
spells = spell_book; armor = armor_profile; creature = creature_profile; weapon = weapon_profile
slashing = slashing_protection; piercing = piercing_protection; bludgeoning = bludgeoning_protection
cold = cold_protection; fire = fire_protection; acid = acid_protection; nether = nether_protection
lightning = lightning_protection; armor_highlights/changed = armor_highlight; armor_highlights/raised = armor_color
weapon_highlights/changed = weapon_highlight; weapon_highlights/raised = weapon_color
highlights/changed = attribute_highlights; highlights/raised = attribute_colors; max_health = health_max
max_stamina = stamina_max; max_mana = mana_max; speed = weapon_time; skill = weapon_skill; variance = damage_variance
damage_modifier = damage_mod; length = weapon_length; offense = weapon_offense; velocity_estimated = max_velocity_estimated
update = update_type; dispatch = dispatch_type; room = TurbineChat.channel; speaker/id = TurbineChat.sender_id
share_experience = share_xp; locked = is_locked; departed = departed_members; chat_room = chat_room_id
cached_experience = xp_cached; tithed_experience = xp_tithed; patron = tree_parent; - = fellow; change = environ_change
result = response; seconds_greyed_out = seconds_disabled; kind = resource_type; id = data_id; victim = victim_id
killer = killer_id; effect = script_id; intensity = Script.speed; connections = current_connections; sound = sound_id
instance_sequence = parent_instance_sequence; position_sequence = child_position_sequence; slots = slot_count
turbine_chat = use_turbine_chat; throne_of_destiny = has_throne_of_destiny; state = raw_motion_state
hold_key = current_hold_key; stance = raw_motion_state.current_style; command = motion_command
sequence = server_action_sequence; autonomous = is_autonomous; contact = contact_long_jump
sequences/instance = MoveToState.instance_sequence; sequences/server_control = MoveToState.server_control_sequence
sequences/teleport = MoveToState.teleport_sequence; sequences/force_position = MoveToState.force_position_sequence
skills = skill_advancement_classes; template = template_option; strength = strength_ability; endurance = endurance_ability
coordination = coordination_ability; quickness = quickness_ability; focus = focus_ability; slot = character_slot
admin = is_admin; sentinel = is_sentinel
";

pub const CHORIZITE: &str = "
recipient = OrderedObjectId; sequence = OrderedSequence; id = ObjectId CharacterId ContractId
region = ServersRegion; name_language = NameRuleLanguage; product = ProductId; languages = SupportedLanguages
name = WorldName AllegianceName; update = Social_FriendsUpdate.Type; container = ContainerId
kind = ContainerType Type; error = Communication_WeenieError.Type Communication_WeenieErrorWithString.Type FailureType NoticeType
allegiance = AllegianceRoomId Profile; general = GeneralChatRoomId; trade = TradeChatRoomId; lfg = LFGChatRoomId
roleplay = RoleplayChatRoomId; olthoi = OlthoiChatRoomId; society = SocietyChatRoomId
celestial_hand = SocietyCelestialHandChatRoomId; eldrytch_web = SocietyEldrichWebChatRoomId
radiant_blood = SocietyRadiantBloodChatRoomId; model = ObjectDescription; sub_palettes = Subpalettes; length = NumColors
textures = TMChanges; parts = APChanges; part = PartIndex; old = OldTexId; new = NewTexId; mesh = PartId
physics = PhysicsDescription; weenie = WeenieDescription; placement = AnimationFrame PlacementId; cell = Landcell
0 = X; 1 = Y; 2 = Z; 3 = W; rotation = Orientation; motion_table = MotionId; sound_table = SoundId
script_table = PhysicsScriptId; setup = SetupId; parent/id = ParentId; parent/location = ParentLocation; location = Slot
sequences/position = PhysicsDescription.ObjectPositionSequence; sequences/movement = PhysicsDescription.ObjectMovementSequence
sequences/state = PhysicsDescription.ObjectStateSequence; sequences/vector = ObjectVectorSequence
sequences/teleport = ObjectTeleportSequence; sequences/server_control = ObjectServerControlSequence
sequences/force_position = ObjectForcePositionSequence; sequences/visual = ObjectVisualDescSequence
sequences/instance = ObjectInstanceSequence; state_sequence = ObjectStateSequence; position_sequence = ObjectPositionSequence
instance_sequence = Item_SetState.ObjectInstanceSequence Movement_SetObjectMovement.ObjectInstanceSequence
instance_sequence = Inventory_PickupEvent.ObjectInstanceSequence; visual_sequence = VisualDescSequence
movement_sequence = ObjectMovementSequence; server_control_sequence = MovementData.ObjectServerControlSequence
fields = Header; more_fields = Header2; class = WeenieClassId; item_type = WeenieDescription.Type
flags = Behavior OptionFlags Bitmember SecretFlags; item_capacity = ItemsCapacity; ammo_type = AmmunitionType
usable = Useability; ui_effects = Effects; wielder = WielderId; valid_locations = ValidSlots
wielded_location = WeenieDescription.Slot; radar_color = BlipColor; radar_behavior = RadarEnum; script = PhysicsScript
spell = SpellId Id.Id Enchantments.Id SpellId.Id; house_owner = OwnerId; monarch = MonarchId; cooldown = CooldownId; pet_owner = PetOwnerId
state = NewState RawMotionState; - = MovementData MovementData.Origin Position.Origin Enchantment StatMod Hierarchy
- = MoveToState ContractTracker Attribute Magic_DispelEnchantment.SpellId AllegianceData Options
- = Movement_PositionEvent.Position Movement_AutonomousPosition.Position; stance = CurrentStyle; forward = ForwardCommand
sidestep = SidestepCommand; turn = TurnCommand; sticky = StickyObject; origin = Origin.Location
parameters = MoveToParams TurnToParams; distance = DistanceToObject; speed = AnimationSpeed; heading = DesiredHeading
run_rate = MyRunRate; target = TargetId; text = Message; sender = SenderId; spells = Magic_DispelMultipleEnchantments.Enchantments SpellBook
category = HasEquipmentSet; flags = SpellCategory; power = PowerLevel; caster = CasterId; last_degraded = LastTimeDegraded
spell_set = EquipmentSet; effect = ScriptType; intensity = Speed; rotation/3 = WQuat; rotation/0 = XQuat
rotation/1 = YQuat; rotation/2 = ZQuat; deleted = DeletedCharacters; slots = NumAllowedCharacters
turbine_chat = UseTurbineChat; throne_of_destiny = HasThroneofDestiny; panel_open = On; properties = BaseQualities
abilities = Qualities; ints = IntProperties; int64s = Int64Properties; bools = BoolProperties; floats = FloatProperties
strings = StringProperties; data_ids = DataProperties DataIdProperties; instance_ids = InstanceProperties
ranks = PointsRaised; initial = InnatePoints; experience = ExperienceSpent; willpower = Self; version = AdjustPP OldVersion
training = TrainingLevel; last_difficulty = ResistanceOfLastCheck; last_used = LastUsedTime; multiplicative = LifeSpells
additive = CreatureSpells; options = PlayerModule; options1 = PlayerModule.Options Options.Options
options2 = PlayerModule.OptionFlags Options.OptionFlags; spellbook_filter = SpellBookFilters; inventory = ContentProfile
equipped = InventoryPlacement; contracts = ContactTrackers; stage = ContractStage; seconds_until_done = TimeWhenDone
seconds_until_repeat = TimeWhenRepeats; count = RecordCount; chat_room = ChatRoomId; bind_point = Bindpoint
name_set_time = NameLastSetTime; locked = IsLocked; members/0 = MonarchData; cached_experience = XPCached
tithed_experience = XPTithed; patron = TreeParent; armor = ArmorProfile; slashing = ProtSlashing; piercing = ProtPiercing
bludgeoning = ProtBludgeoning; cold = ProtCold; fire = ProtFire; acid = ProtAcid; nether = ProtNether
lightning = ProtLightning; armor_highlights/changed = ArmorHighlight; armor_highlights/raised = ArmorColor
resist_highlights/changed = ResistHighlight; resist_highlights/raised = ResistColor; place = SlotIndex
item = Inventory_PutItemInContainer.ObjectId Item_ServerSaysContainId.ObjectId Inventory_GetAndWieldItem.ObjectId Item_WearItem.ObjectId
object = Qualities_UpdateInstanceId.ObjectId Qualities_UpdateInt.ObjectId; sound = SoundType
spell_bars/0 = Tab1Spells; spell_bars/1 = Tab2Spells; spell_bars/2 = Tab3Spells; spell_bars/3 = Tab4Spells
spell_bars/7 = Tab8Spells; - = Tab1Spells.Id Tab2Spells.Id Tab3Spells.Id Tab4Spells.Id Tab8Spells.Id SpellBook.Id
";
