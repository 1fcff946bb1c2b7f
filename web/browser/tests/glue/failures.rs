use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn diagnostics_keep_the_ids_of_a_warning_and_nothing_else() {
    browser::start_logging();
    log::warn!(target: "sample", "Aldric's hat (0x06001234): not found");
    let ours: Vec<_> = browser::failed_ids().into_iter().filter(|line| line.starts_with("sample")).collect();
    assert_eq!(ours, ["sample 0x06001234"]);
}
