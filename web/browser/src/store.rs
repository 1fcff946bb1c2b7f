//! Values by string key, in IndexedDB.
//!
//! Every call is one transaction and returns when it has committed, so a write is all there or not at all. Storage
//! can be forbidden, full or wiped at any moment, and each of those is an ordinary error. That is why this stands on
//! web-sys: the wrapper crates panic on a full disk, or report a write before it has committed.

use std::cell::RefCell;
use std::pin::pin;

use futures::channel::mpsc;
use futures::{StreamExt, future};
use gloo::events::EventListener;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, IdbDatabase, IdbFactory, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::describe;

const VALUES: &str = "values";
/// Some browsers never answer when storage is switched off.
const OPEN_TIMEOUT_MS: u32 = 15_000;

#[derive(Debug, thiserror::Error)]
#[error("the browser's storage failed: {0}")]
pub struct StoreError(String);

impl From<JsValue> for StoreError {
    fn from(thrown: JsValue) -> Self {
        let name = thrown.dyn_ref::<web_sys::DomException>().map(web_sys::DomException::name);
        Self(name.unwrap_or_else(|| describe(&thrown)))
    }
}

type Result<T> = std::result::Result<T, StoreError>;

/// Connects when first used, and again after the browser has closed the connection.
pub struct Store {
    name: String,
    connection: RefCell<Option<Connection>>,
    hangs: std::cell::Cell<bool>,
}

struct Connection {
    database: IdbDatabase,
    _steps_aside: EventListener,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.database.close();
    }
}

impl Store {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), connection: RefCell::default(), hangs: false.into() }
    }

    /// The value under each key, in order.
    pub async fn get(&self, keys: &[String]) -> Result<Vec<Option<JsValue>>> {
        let gets = |values: &IdbObjectStore| keys.iter().map(|key| values.get(&key.into())).collect();
        let values = self.run(IdbTransactionMode::Readonly, &gets).await?;
        Ok(values.into_iter().map(|value| (!value.is_undefined()).then_some(value)).collect())
    }

    /// The keys that start with `prefix`, sorted.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>> {
        let list = |values: &IdbObjectStore| Ok(vec![values.get_all_keys_with_key(&starting_with(prefix)?)?]);
        let lists = self.run(IdbTransactionMode::Readonly, &list).await?;
        Ok(lists.iter().flat_map(Array::from).filter_map(|key| key.as_string()).collect())
    }

    /// Every key that starts with `prefix`, sorted, with its value.
    pub async fn entries(&self, prefix: &str) -> Result<Vec<(String, JsValue)>> {
        let keys = self.keys(prefix).await?;
        let values = self.get(&keys).await?;
        Ok(keys.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?))).collect())
    }

    pub async fn put(&self, entries: &[(String, JsValue)]) -> Result<()> {
        let puts = |values: &IdbObjectStore| {
            entries.iter().map(|(key, value)| values.put_with_key(value, &key.into())).collect()
        };
        self.run(IdbTransactionMode::Readwrite, &puts).await.map(drop)
    }

    /// Removes every key that starts with `prefix`.
    pub async fn remove(&self, prefix: &str) -> Result<()> {
        let delete = |values: &IdbObjectStore| Ok(vec![values.delete(&starting_with(prefix)?)?]);
        self.run(IdbTransactionMode::Readwrite, &delete).await.map(drop)
    }

    async fn run(&self, mode: IdbTransactionMode, ask: &Ask<'_>) -> Result<Vec<JsValue>> {
        let begin = |database: &IdbDatabase| database.transaction_with_str_and_mode(VALUES, mode);
        let begun = self.connection.borrow().as_ref().and_then(|connection| begin(&connection.database).ok());
        let transaction = match begun {
            Some(transaction) => transaction,
            None => {
                let connection = self.connect().await?;
                begin(&self.connection.borrow_mut().insert(connection).database)?
            }
        };
        let requests = ask(&transaction.object_store(VALUES)?).inspect_err(|_| drop(transaction.abort()))?;
        if !succeeds(&transaction, "complete", "abort").await {
            return Err(transaction.error().map_or("AbortError".into(), JsValue::from).into());
        }
        requests.iter().map(|request| Ok(request.result()?)).collect()
    }

    async fn connect(&self) -> Result<Connection> {
        let no_answer = || StoreError("it does not answer".into());
        if self.hangs.get() {
            return Err(no_answer());
        }
        let factory: IdbFactory = Reflect::get(&js_sys::global(), &"indexedDB".into())?.unchecked_into();
        let request = factory.open_with_u32(&self.name, 1)?;
        let _upgrade = EventListener::new(&request, "upgradeneeded", {
            let request = request.clone();
            // If this fails, so does the first transaction.
            move |_| {
                drop(request.result().and_then(|made| made.unchecked_into::<IdbDatabase>().create_object_store(VALUES)))
            }
        });
        match future::select(pin!(succeeds(&request, "success", "error")), TimeoutFuture::new(OPEN_TIMEOUT_MS)).await {
            future::Either::Left((true, _)) => {}
            future::Either::Left((false, _)) => return Err(JsValue::from(request.error()?).into()),
            future::Either::Right(_) => {
                self.hangs.set(true);
                return Err(no_answer());
            }
        }
        let database: IdbDatabase = request.result()?.unchecked_into();
        let closing = database.clone();
        Ok(Connection {
            _steps_aside: EventListener::new(&database, "versionchange", move |_| closing.close()),
            database,
        })
    }
}

type Ask<'a> = dyn Fn(&IdbObjectStore) -> std::result::Result<Vec<IdbRequest>, JsValue> + 'a;

fn starting_with(prefix: &str) -> std::result::Result<JsValue, JsValue> {
    IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{FFFF}").into()).map(JsValue::from)
}

/// Whether the `good` event comes before the `bad` one.
async fn succeeds(target: &EventTarget, good: &'static str, bad: &'static str) -> bool {
    let (sender, mut outcome) = mpsc::unbounded();
    let _listeners = [(good, true), (bad, false)].map(|(event, is_good)| {
        let sender = sender.clone();
        EventListener::new(target, event, move |_| drop(sender.unbounded_send(is_good)))
    });
    outcome.next().await == Some(true)
}
