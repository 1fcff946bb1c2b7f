//! The quests that a player is tracking.

use crate::prelude::*;

impl Server {
    fn tracker(&self, id: ContractId) -> Option<Contract> {
        let version = self.library.get::<dat::ContractTable>(dat::ContractTable::ID).ok()?.contracts.get(id.0)?.version;
        Some(Contract { version, id, stage: ContractStage::IN_PROGRESS, ..Default::default() })
    }

    pub(crate) fn list_contracts(&mut self, me: ObjectId) -> Done {
        let trackers = self.characters.get(&me)?.contracts.iter().filter_map(|&id| Some((id, self.tracker(id)?)));
        self.event(me, GameEvent::ContractTable { contracts: Table::if_any(32, trackers)? })
    }

    pub(crate) fn take_contract(&mut self, me: ObjectId, id: ContractId) -> Done {
        let contract = self.tracker(id)?;
        self.characters.get_mut(&me)?.contracts.insert(id);
        self.event(me, GameEvent::UpdateContract { contract, delete: false, display: false })
    }

    pub(crate) fn abandon_contract(&mut self, me: ObjectId, id: ContractId) -> Done {
        self.characters.get_mut(&me)?.contracts.take(&id)?;
        self.event(me, GameEvent::UpdateContract { contract: self.tracker(id)?, delete: true, display: false })
    }
}
