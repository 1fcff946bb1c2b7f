use browser::{FetchError, Store};
use js_sys::{Function, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::RequestCache;

fn entry(key: &str, value: u32) -> (String, JsValue) {
    (key.to_owned(), value.into())
}

async fn run(script: &str) {
    JsFuture::from(Promise::resolve(&Function::new_no_args(script).call0(&JsValue::NULL).unwrap())).await.unwrap();
}

#[wasm_bindgen_test]
async fn values_are_shared_listed_and_removed_by_prefix() {
    let (store, other_tab) = (Store::new("shared"), Store::new("shared"));
    store.put(&[entry("a/2", 2), entry("a/1", 1), entry("ab", 3)]).await.unwrap();
    assert_eq!(other_tab.entries("a/").await.unwrap(), [entry("a/1", 1), entry("a/2", 2)]);
    other_tab.remove("a/").await.unwrap();
    assert_eq!(store.get(&["a/1".into(), "ab".into()]).await.unwrap(), [None, Some(3.into())]);
}

#[wasm_bindgen_test]
async fn a_write_that_fails_half_way_leaves_nothing() {
    let store = Store::new("half");
    let cannot_be_stored = ("b".to_owned(), Function::new_no_args("").into());
    let error = store.put(&[entry("a", 1), cannot_be_stored]).await.unwrap_err();
    assert_eq!(error.to_string(), "the browser's storage failed: DataCloneError");

    run("const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            IDBObjectStore.prototype.put = put;
            const request = put.apply(this, given);
            request.onsuccess = () => this.transaction.abort();
            return request;
        }")
    .await;
    assert!(store.put(&[entry("a", 1), entry("b", 2)]).await.is_err());
    assert!(store.keys("").await.unwrap().is_empty());
}

#[wasm_bindgen_test]
async fn storage_that_is_wiped_is_empty_and_works_again() {
    let store = Store::new("wiped");
    store.put(&[entry("a", 1)]).await.unwrap();
    run("return new Promise(done => indexedDB.deleteDatabase('wiped').onsuccess = done)").await;
    store.put(&[entry("b", 2)]).await.unwrap();
    assert_eq!(store.keys("").await.unwrap(), ["b"]);
}

#[wasm_bindgen_test]
async fn forbidden_storage_is_an_error() {
    run("indexedDB.open = () => { delete indexedDB.open; throw new DOMException('', 'SecurityError'); }").await;
    let error = Store::new("forbidden").keys("").await.unwrap_err();
    assert_eq!(error.to_string(), "the browser's storage failed: SecurityError");
}

#[wasm_bindgen_test]
async fn a_fetch_gives_the_body_or_says_what_went_wrong() {
    assert_eq!(browser::fetch("data:,pack", RequestCache::NoStore).await.unwrap().body.to_vec(), b"pack");
    assert_eq!(browser::fetch("/absent", RequestCache::NoStore).await.unwrap_err(), FetchError::Status(404));
    assert!(matches!(browser::fetch("data:", RequestCache::NoStore).await, Err(FetchError::Network(_))));
}
