use crate::prelude::*;

/// What a character does, inside [`ClientMessage::Action`].
#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[serde(untagged)]
#[repr(u32)]
pub enum Action {
    // Being in the world.
    /// Ends portal space, after entry and after every teleport.
    LoginComplete = 0x00A1,
    Ping = 0x01E9,
    MoveToState(MoveToState) = 0xF61C,
    AutonomousPosition(AutonomousPosition) = 0xF753,
    Jump(Jump) = 0xF61B,
    TeleToLifestone = 0x0063,
    TeleToMarketplace = 0x028D,
    TeleToHouse = 0x0262,
    TeleToMansion = 0x0278,
    TeleToHometown = 0x02AB,
    TeleToPkArena = 0x0027,
    TeleToPklArena = 0x0026,
    AdvocateTeleport { #[wire(with = Text16)] target: String, position: Position } = 0x00D6,
    Suicide = 0x0279,
    EnterPkLite = 0x028F,
    ConfirmationResponse { kind: ConfirmationType, context: u32, #[wire(with = Bool32)] accepted: bool } = 0x0275,

    // Items.
    PutItemInContainer { item: ObjectId, container: ObjectId, place: u32 } = 0x0019,
    GetAndWieldItem { item: ObjectId, location: EquipMask } = 0x001A,
    DropItem { item: ObjectId } = 0x001B,
    Give { target: ObjectId, item: ObjectId, amount: u32 } = 0x00CD,
    Merge { from: ObjectId, to: ObjectId, amount: u32 } = 0x0054,
    SplitToContainer { stack: ObjectId, container: ObjectId, place: u32, amount: u32 } = 0x0055,
    SplitToGround { stack: ObjectId, amount: u32 } = 0x0056,
    SplitToWield { stack: ObjectId, location: EquipMask, amount: u32 } = 0x019B,
    Use { item: ObjectId } = 0x0036,
    UseWithTarget { item: ObjectId, target: ObjectId } = 0x0035,
    StopViewingContents { container: ObjectId } = 0x0195,
    Identify { id: ObjectId } = 0x00C8,
    QueryItemMana { item: ObjectId } = 0x0263,
    SetInscription { item: ObjectId, #[wire(with = Text16)] text: String } = 0x00BF,
    Salvage { tool: ObjectId, items: Vec<ObjectId> } = 0x027D,
    Buy {
        vendor: ObjectId, items: Vec<ItemAmount>, #[wire(with = Trailing(Plain))] currency: Option<ClassId>,
    } = 0x005F,
    Sell { vendor: ObjectId, items: Vec<ItemAmount> } = 0x0060,

    // Books. Pages count from 0.
    BookData { book: ObjectId } = 0x00AA,
    BookModifyPage { book: ObjectId, page: u32, #[wire(with = Text16)] text: String } = 0x00AB,
    BookAddPage { book: ObjectId } = 0x00AC,
    BookDeletePage { book: ObjectId, page: u32 } = 0x00AD,
    BookPageData { book: ObjectId, page: u32 } = 0x00AE,

    // Combat and magic. Power and accuracy run from 0 to 1.
    ChangeCombatMode { mode: CombatMode } = 0x0053,
    MeleeAttack { target: ObjectId, height: AttackHeight, power: f32 } = 0x0008,
    MissileAttack { target: ObjectId, height: AttackHeight, accuracy: f32 } = 0x000A,
    CancelAttack = 0x01B7,
    QueryHealth { id: ObjectId } = 0x01BF,
    CastUntargeted { spell: SpellId } = 0x0048,
    CastTargeted { target: ObjectId, spell: SpellId } = 0x004A,
    ForgetSpell { spell: SpellId } = 0x01A8,

    // The character.
    RaiseAttribute { attribute: Attribute, experience: u32 } = 0x0045,
    RaiseVital { vital: Vital, experience: u32 } = 0x0044,
    RaiseSkill { skill: Skill, experience: u32 } = 0x0046,
    TrainSkill { skill: Skill, credits: u32 } = 0x0047,
    SetTitle { title: TitleId } = 0x002C,
    QueryAge { #[wire(with = Text16)] name: String } = 0x01C2,
    QueryBirth { #[wire(with = Text16)] name: String } = 0x01C4,
    FinishBarber(Barber) = 0x0311,
    AbandonContract { contract: ContractId } = 0x0316,

    // What the server remembers for the client.
    SetOption { option: CharacterOption, #[wire(with = Bool32)] value: bool } = 0x0005,
    /// ACE keeps the two option words and the gameplay block from this, and nothing else.
    SetOptions(#[wire(with = In(BlockEnd::Message))] Box<PlayerOptions>) = 0x01A1,
    AddShortcut(Shortcut) = 0x019C,
    RemoveShortcut { index: u32 } = 0x019D,
    AddSpellFavorite { spell: SpellId, place: u32, bar: u32 } = 0x01E3,
    RemoveSpellFavorite { spell: SpellId, bar: u32 } = 0x01E4,
    SetSpellbookFilter { filter: SpellbookFilter } = 0x0286,
    SetDesiredComponent { component: ClassId, amount: u32 } = 0x0224,

    // Chat.
    /// Says `text` aloud or, if it begins with `@`, runs it as a command.
    Talk { #[wire(with = Text16)] text: String } = 0x0015,
    TalkDirect { #[wire(with = Text16)] text: String, target: ObjectId } = 0x0032,
    Tell { #[wire(with = Text16)] text: String, #[wire(with = Text16)] name: String } = 0x005D,
    Emote { #[wire(with = Text16)] text: String } = 0x01DF,
    SoulEmote { #[wire(with = Text16)] text: String } = 0x01E1,
    ChannelBroadcast { channel: Channel, #[wire(with = Text16)] text: String } = 0x0147,
    AddChannel { channel: Channel } = 0x0145,
    RemoveChannel { channel: Channel } = 0x0146,
    ListChannel { channel: Channel } = 0x0148,
    IndexChannels = 0x0149,
    SetAfk { #[wire(with = Bool32)] afk: bool } = 0x000F,
    SetAfkMessage { #[wire(with = Text16)] text: String } = 0x0010,
    SquelchCharacter {
        #[wire(with = Bool32)] squelch: bool, id: ObjectId, #[wire(with = Text16)] name: String, kind: ChatType,
    } = 0x0058,
    SquelchAccount { #[wire(with = Bool32)] squelch: bool, #[wire(with = Text16)] name: String } = 0x0059,
    SquelchGlobal { #[wire(with = Bool32)] squelch: bool, kind: ChatType } = 0x005B,
    AddFriend { #[wire(with = Text16)] name: String } = 0x0018,
    RemoveFriend { id: ObjectId } = 0x0017,
    RemoveAllFriends = 0x0025,

    // Leave to loot corpses: permission is given, consent is held.
    AddPermission { #[wire(with = Text16)] name: String } = 0x0219,
    RemovePermission { #[wire(with = Text16)] name: String } = 0x021A,
    ListConsents = 0x0217,
    RemoveConsent { #[wire(with = Text16)] name: String } = 0x0218,
    ClearConsents = 0x0216,

    // Secure trade.
    OpenTrade { partner: ObjectId } = 0x01F6,
    CloseTrade = 0x01F7,
    AddToTrade { item: ObjectId, place: u32 } = 0x01F8,
    AcceptTrade(TradeState) = 0x01FA,
    DeclineTrade = 0x01FB,
    ResetTrade = 0x0204,

    // Fellowship.
    FellowshipCreate { #[wire(with = Text16)] name: String, #[wire(with = Bool32)] share_experience: bool } = 0x00A2,
    FellowshipQuit { #[wire(with = Bool32)] disband: bool } = 0x00A3,
    FellowshipDismiss { player: ObjectId } = 0x00A4,
    FellowshipRecruit { player: ObjectId } = 0x00A5,
    FellowshipUpdateRequest { #[wire(with = Bool32)] panel_open: bool } = 0x00A6,
    FellowshipAssignLeader { player: ObjectId } = 0x0290,
    FellowshipSetOpen { #[wire(with = Bool32)] open: bool } = 0x0291,

    // Allegiance.
    SwearAllegiance { player: ObjectId } = 0x001D,
    BreakAllegiance { player: ObjectId } = 0x001E,
    AllegianceUpdateRequest { #[wire(with = Bool32)] panel_open: bool } = 0x001F,
    AllegianceInfoRequest { #[wire(with = Text16)] name: String } = 0x027B,
    QueryAllegianceName = 0x0030,
    ClearAllegianceName = 0x0031,
    SetAllegianceName { #[wire(with = Text16)] name: String } = 0x0033,
    SetOfficer { #[wire(with = Text16)] name: String, level: OfficerLevel } = 0x003B,
    RemoveOfficer { #[wire(with = Text16)] name: String } = 0x02A5,
    ListOfficers = 0x02A6,
    ClearOfficers = 0x02A7,
    SetOfficerTitle { level: OfficerLevel, #[wire(with = Text16)] title: String } = 0x003C,
    ListOfficerTitles = 0x003D,
    ClearOfficerTitles = 0x003E,
    AllegianceLock { action: AllegianceLockAction } = 0x003F,
    ApproveVassal { #[wire(with = Text16)] name: String } = 0x0040,
    AllegianceChatGag { #[wire(with = Text16)] name: String, #[wire(with = Bool32)] gagged: bool } = 0x0041,
    AllegianceChatBoot { #[wire(with = Text16)] name: String, #[wire(with = Text16)] reason: String } = 0x02A0,
    AllegianceHouse { action: AllegianceHouseAction } = 0x0042,
    AllegianceBoot { #[wire(with = Text16)] name: String, #[wire(with = Bool32)] whole_account: bool } = 0x0277,
    AddAllegianceBan { #[wire(with = Text16)] name: String } = 0x02A1,
    RemoveAllegianceBan { #[wire(with = Text16)] name: String } = 0x02A2,
    ListAllegianceBans = 0x02A3,
    SetMotd { #[wire(with = Text16)] text: String } = 0x0254,
    QueryMotd = 0x0255,
    ClearMotd = 0x0256,

    // Houses.
    BuyHouse { crystal: ObjectId, items: Vec<ObjectId> } = 0x021C,
    RentHouse { crystal: ObjectId, items: Vec<ObjectId> } = 0x0221,
    QueryHouse = 0x021E,
    QueryCrystal { crystal: ObjectId } = 0x0258,
    AbandonHouse = 0x021F,
    AddGuest { #[wire(with = Text16)] name: String } = 0x0245,
    RemoveGuest { #[wire(with = Text16)] name: String } = 0x0246,
    RemoveAllGuests = 0x025E,
    ListGuests = 0x024D,
    SetOpenHouse { #[wire(with = Bool32)] open: bool } = 0x0247,
    SetStoragePermission { #[wire(with = Text16)] name: String, #[wire(with = Bool32)] allowed: bool } = 0x0249,
    AddAllStoragePermission = 0x025C,
    RemoveAllStoragePermission = 0x024C,
    BootGuest { #[wire(with = Text16)] name: String } = 0x024A,
    BootEveryone = 0x025F,
    SetHooksVisible { #[wire(with = Bool32)] visible: bool } = 0x0266,
    SetAllegianceGuests { #[wire(with = Bool32)] allowed: bool } = 0x0267,
    SetAllegianceStorage { #[wire(with = Bool32)] allowed: bool } = 0x0268,
    ListAvailableHouses { kind: HouseType } = 0x0270,

    // Chess. A square is a column and a row.
    ChessJoin { board: ObjectId, team: i32 } = 0x0269,
    ChessQuit = 0x026A,
    ChessMove { from: [i32; 2], to: [i32; 2] } = 0x026B,
    ChessPass = 0x026D,
    ChessStalemate { #[wire(with = Bool32)] offered: bool } = 0x026E,
}
