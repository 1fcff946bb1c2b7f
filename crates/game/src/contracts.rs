//! The quests that the server tracks for the journal.

use dat::ContractTable;
use protocol::{Action, Contract, ContractId, ContractStage};

use crate::{Coordinates, Event, Game, text};

/// Gives a contract up, after asking.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct AbandonContract(pub ContractId);

#[derive(Debug, Clone, PartialEq)]
pub struct ContractRow {
    pub id: ContractId,
    pub name: String,
    pub description: String,
    pub status: String,
    /// Whom to see next.
    pub contact: String,
    pub contact_at: Option<Coordinates>,
    pub area: Option<Coordinates>,
}

/// A contract, and the game's time from which its timers count.
pub(crate) type Tracked = (Contract, f64);

impl Game {
    /// By name.
    pub fn contracts(&self) -> Vec<ContractRow> {
        let mut rows: Vec<_> = self.play.contracts.iter().map(|tracked| self.contract_row(tracked)).collect();
        rows.sort_by(|a, b| a.name.cmp(&b.name));
        rows
    }

    fn contract_row(&self, (contract, since): &Tracked) -> ContractRow {
        let table = self.records.get::<ContractTable>(ContractTable::ID).ok();
        let record = table.and_then(|table| table.contracts.get(contract.id.0).cloned());
        let record = record
            .unwrap_or_else(|| dat::Contract { name: format!("Contract {}", contract.id.0), ..Default::default() });
        let left = |seconds: f64| Some(seconds - (self.now - since)).filter(|&left| left > 0.0).map(text::duration);
        let status = match contract.stage {
            ContractStage::DONE_OR_PENDING_REPEAT => match left(contract.seconds_until_repeat) {
                Some(wait) => format!("Done (repeatable in {wait})"),
                None if record.quest_flag_repeat_time.is_empty() => "Done".to_owned(),
                None => "Available".to_owned(),
            },
            ContractStage::IN_PROGRESS => left(contract.seconds_until_done)
                .map_or("In progress".to_owned(), |left| format!("In progress ({left} left)")),
            stage if stage < ContractStage::PROGRESS_COUNTER => "Available".to_owned(),
            _ if record.description_progress.is_empty() => "In progress".to_owned(),
            stage => {
                record.description_progress.replace("%d", &(stage.0 - ContractStage::PROGRESS_COUNTER.0).to_string())
            }
        };
        let under_way =
            contract.stage == ContractStage::IN_PROGRESS || contract.stage >= ContractStage::PROGRESS_COUNTER;
        let (contact, at) = if under_way && !record.end_npc.is_empty() {
            (record.end_npc, record.end_location)
        } else {
            (record.start_npc, record.start_location)
        };
        ContractRow {
            id: contract.id,
            name: record.name,
            description: record.description,
            status,
            contact,
            contact_at: Coordinates::of(at.cell),
            area: Coordinates::of(record.quest_area.cell),
        }
    }

    pub(crate) fn abandon_contract(&mut self, AbandonContract(contract): AbandonContract) {
        if let Some(row) = self.contracts().into_iter().find(|row| row.id == contract) {
            self.confirm(format!("Give up {}?", row.name), Action::AbandonContract { contract });
        }
    }

    pub(crate) fn list_contracts(&mut self, contracts: impl Iterator<Item = Contract>) {
        self.play.contracts = contracts.map(|contract| (contract, self.now)).collect();
        self.emit(Event::Contracts);
    }

    pub(crate) fn update_contract(&mut self, contract: Contract, delete: bool) {
        self.play.contracts.retain(|(held, _)| held.id != contract.id);
        self.play.contracts.extend((!delete).then_some((contract, self.now)));
        self.emit(Event::Contracts);
    }
}
