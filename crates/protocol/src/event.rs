use crate::prelude::*;

/// What a server tells one player, inside [`ServerMessage::Event`].
#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[serde(untagged)]
#[repr(u32)]
pub enum GameEvent {
    // The character.
    PlayerDescription(Box<PlayerDescription>) = 0x0013,
    CharacterTitles { version: u32, current: TitleId, titles: Vec<TitleId> } = 0x0029,
    UpdateTitle { title: TitleId, #[wire(with = Bool32)] display: bool } = 0x002B,
    QueryAgeResponse { #[wire(with = Text16)] name: String, #[wire(with = Text16)] age: String } = 0x01C3,
    StartBarber(Barber) = 0x0075,
    ContractTable { contracts: Table<ContractId, Contract> } = 0x0314,
    UpdateContract {
        contract: Contract, #[wire(with = Bool32)] delete: bool, #[wire(with = Bool32)] display: bool,
    } = 0x0315,

    // Notices.
    WeenieError { error: WeenieError } = 0x028A,
    WeenieErrorWithString { error: WeenieError, #[wire(with = Text16)] text: String } = 0x028B,
    PopupString { #[wire(with = Text16)] text: String } = 0x0004,
    TransientString { #[wire(with = Text16)] text: String } = 0x02EB,
    ConfirmationRequest { kind: ConfirmationType, context: u32, #[wire(with = Text16)] text: String } = 0x0274,
    ConfirmationDone { kind: ConfirmationType, context: u32 } = 0x0276,
    PingResponse = 0x01EA,
    PortalStormBrewing { extent: f32 } = 0x02C9,
    PortalStormImminent { extent: f32 } = 0x02CA,
    PortalStorm = 0x02CB,
    PortalStormSubsided = 0x02CC,

    // Items.
    /// The item is now in the container, at `place` among those of its kind.
    ContainItem { item: ObjectId, container: ObjectId, place: u32, kind: ContainerType } = 0x0022,
    WieldItem { item: ObjectId, location: EquipMask } = 0x0023,
    /// The item is now on the ground.
    ItemDropped { item: ObjectId } = 0x019A,
    /// A request about the item was refused.
    InventoryFailed { item: ObjectId, error: WeenieError } = 0x00A0,
    ViewContents { container: ObjectId, items: Vec<ContentEntry> } = 0x0196,
    CloseGroundContainer { container: ObjectId } = 0x0052,
    UseDone { error: WeenieError } = 0x01C7,
    Appraisal(Box<Appraisal>) = 0x00C9,
    /// `mana` is the fraction left. `success` is 0 for an item without mana.
    ItemMana { item: ObjectId, mana: f32, success: u32 } = 0x0264,
    Inscription {
        item: ObjectId, #[wire(with = Text16)] text: String, scribe: ObjectId,
        #[wire(with = Text16)] scribe_name: String, #[wire(with = Text16)] scribe_account: String,
    } = 0x00C3,
    SalvageResult { skill: Skill, rejected: Vec<ObjectId>, results: Vec<Salvage>, bonus_percent: i32 } = 0x02B4,
    ApproachVendor(Box<Vendor>) = 0x0062,

    // Books. Pages count from 0.
    BookData(Box<Book>) = 0x00B4,
    BookPageModified { book: ObjectId, page: u32, #[wire(with = Bool32)] success: bool } = 0x00B5,
    BookPageAdded { book: ObjectId, page: u32, #[wire(with = Bool32)] success: bool } = 0x00B6,
    BookPageDeleted { book: ObjectId, page: u32, #[wire(with = Bool32)] success: bool } = 0x00B7,
    BookPageData { book: ObjectId, page: u32, data: Box<Page> } = 0x00B8,

    // Combat. `fraction` is the share of the victim's health.
    AttackCommenced = 0x01B8,
    AttackDone { error: WeenieError } = 0x01A7,
    AttackerNotification {
        #[wire(with = Text16)] defender: String, damage_type: DamageType, fraction: f64, damage: u32,
        #[wire(with = Bool32)] critical: bool, conditions: AttackConditions,
    } = 0x01B1,
    DefenderNotification {
        #[wire(with = Text16)] attacker: String, damage_type: DamageType, fraction: f64, damage: u32,
        location: DamageLocation, #[wire(with = Bool32)] critical: bool, conditions: AttackConditions,
    } = 0x01B2,
    EvasionAttackerNotification { #[wire(with = Text16)] defender: String } = 0x01B3,
    EvasionDefenderNotification { #[wire(with = Text16)] attacker: String } = 0x01B4,
    VictimNotification { #[wire(with = Text16)] text: String } = 0x01AC,
    KillerNotification { #[wire(with = Text16)] text: String } = 0x01AD,
    UpdateHealth { id: ObjectId, fraction: f32 } = 0x01C0,

    // Magic. A dispel is a removal without the message that it has expired.
    LearnSpell(LayeredSpell) = 0x02C1,
    ForgetSpell(LayeredSpell) = 0x01A8,
    UpdateEnchantment(Enchantment) = 0x02C2,
    UpdateEnchantments { enchantments: Vec<Enchantment> } = 0x02C4,
    RemoveEnchantment(LayeredSpell) = 0x02C3,
    RemoveEnchantments { spells: Vec<LayeredSpell> } = 0x02C5,
    DispelEnchantment(LayeredSpell) = 0x02C7,
    DispelEnchantments { spells: Vec<LayeredSpell> } = 0x02C8,
    PurgeEnchantments = 0x02C6,
    PurgeBadEnchantments = 0x0312,

    // Chat.
    Tell {
        #[wire(with = Text16)] text: String, #[wire(with = Text16)] sender_name: String, sender: ObjectId,
        target: ObjectId, kind: ChatType, flags: u32,
    } = 0x02BD,
    /// `sender_name` is empty in the sender's own copy.
    ChannelBroadcast {
        channel: Channel, #[wire(with = Text16)] sender_name: String, #[wire(with = Text16)] text: String,
    } = 0x0147,
    ChannelList { #[wire(with = list::<u32>().of(Text16))] names: Vec<String> } = 0x0148,
    /// One list for each rank that the player holds.
    ChannelIndex { #[wire(with = ToEnd(list::<u32>().of(Text16)))] lists: Vec<Vec<String>> } = 0x0149,
    ChatRooms(ChatRooms) = 0x0295,
    Squelches(Box<Squelches>) = 0x01F4,
    Friends { friends: Vec<Friend>, update: FriendsUpdate } = 0x0021,

    // Secure trade.
    RegisterTrade { initiator: ObjectId, partner: ObjectId, stamp: f64 } = 0x01FD,
    OpenTrade { partner: ObjectId } = 0x01FE,
    CloseTrade { reason: EndTradeReason } = 0x01FF,
    AddToTrade { item: ObjectId, side: TradeSide, place: u32 } = 0x0200,
    RemoveFromTrade { item: ObjectId, side: TradeSide } = 0x0201,
    AcceptTrade { player: ObjectId } = 0x0202,
    DeclineTrade { player: ObjectId } = 0x0203,
    ResetTrade { player: ObjectId } = 0x0205,
    TradeFailure { item: ObjectId, error: WeenieError } = 0x0207,
    ClearTradeAcceptance = 0x0208,

    // Fellowship.
    /// Empty when the player has left before it was built.
    FellowshipFullUpdate { #[wire(with = Trailing(Plain))] fellowship: Option<Box<Fellowship>> } = 0x02BE,
    FellowshipUpdateFellow { id: ObjectId, fellow: Fellow, update: FellowUpdate } = 0x02C0,
    FellowshipUpdateDone = 0x01C9,
    FellowshipQuit { player: ObjectId } = 0x00A3,
    FellowshipDismiss { player: ObjectId } = 0x00A4,
    FellowshipDisband = 0x02BF,

    // Allegiance.
    AllegianceUpdate { rank: u32, allegiance: Box<Allegiance> } = 0x0020,
    AllegianceUpdateDone { error: WeenieError } = 0x01C8,
    AllegianceUpdateAborted { error: WeenieError } = 0x0003,
    AllegianceInfo { player: ObjectId, allegiance: Box<Allegiance> } = 0x027C,
    AllegianceLogin { player: ObjectId, #[wire(with = Bool32)] online: bool } = 0x027A,

    // Houses.
    /// The terms shown by a covenant crystal.
    HouseProfile { crystal: ObjectId, profile: Box<HouseProfile> } = 0x021D,
    HouseData(Box<HouseData>) = 0x0225,
    /// Sent in place of `HouseData` to a player without a house.
    HouseStatus { error: WeenieError } = 0x0226,
    HouseRentTime { time: u32 } = 0x0227,
    HouseRentPayment { rent: Vec<HousePayment> } = 0x0228,
    HouseRestrictions { sequence: u8, id: ObjectId, restrictions: Restrictions } = 0x0248,
    HouseAccess(HouseAccess) = 0x0257,
    HouseTransaction { error: WeenieError } = 0x0259,
    AvailableHouses { kind: HouseType, cells: Vec<CellId>, total: i32 } = 0x0271,

    // Chess. A team is 0 or 1; -1 is a refusal or a draw.
    ChessJoined { board: ObjectId, team: i32 } = 0x0281,
    ChessStart { board: ObjectId, team: i32 } = 0x0282,
    ChessMoveResult { board: ObjectId, result: i32 } = 0x0283,
    ChessOpponentTurn { board: ObjectId, team: i32, turn: ChessTurn } = 0x0284,
    ChessStalemate { board: ObjectId, team: i32, #[wire(with = Bool32)] offered: bool } = 0x0285,
    ChessGameOver { board: ObjectId, team: i32 } = 0x028C,
}

/// An opponent's move. A square is a column and a row.
#[rustfmt::skip]
#[derive(Debug, Clone, PartialEq, Wire, Serialize)]
#[repr(u32)]
pub enum ChessTurn {
    Invalid { player: ObjectId } = 0,
    Pass { player: ObjectId } = 1,
    Resign { player: ObjectId } = 2,
    Stalemate { player: ObjectId } = 3,
    Grid { player: ObjectId, to: [i32; 2] } = 4,
    FromTo { player: ObjectId, from: [i32; 2], to: [i32; 2] } = 5,
    SelectedPiece { player: ObjectId, piece: ObjectId } = 6,
}
