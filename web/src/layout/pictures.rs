//! Pictures from the data worker, kept as object URLs that CSS can tile.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use assets::ui::{Cache, Picture, image};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, HtmlImageElement, Url};

use crate::client;

/// Retail's interface has some 600 images, and an icon takes 4 kB.
const MAX_PICTURES: usize = 1500;

thread_local! {
    static CACHE: RefCell<Cache<Picture, Entry>> = RefCell::new(Cache::new(MAX_PICTURES));
}

#[derive(Default)]
struct Entry {
    /// Holding the image keeps it decoded, so that a button does not blink when it changes. `None` if it is missing.
    image: OnceCell<Option<HtmlImageElement>>,
    waiting: RefCell<Vec<Weak<Canvas>>>,
}

impl Drop for Entry {
    fn drop(&mut self) {
        if let Some(Some(image)) = self.image.get() {
            Url::revoke_object_url(&image.src()).ok();
        }
    }
}

/// The background of one DOM element.
pub(super) struct Canvas {
    dom: HtmlElement,
    picture: Cell<Option<Picture>>,
    entry: RefCell<Option<Rc<Entry>>>,
}

impl Canvas {
    pub fn new(dom: HtmlElement) -> Rc<Self> {
        Rc::new(Self { dom, picture: Cell::new(None), entry: RefCell::default() })
    }

    pub fn is_blank(&self) -> bool {
        self.picture.get().is_none()
    }

    pub fn show(self: &Rc<Self>, picture: Option<Picture>) {
        let before = self.picture.replace(picture);
        if before == picture {
            return;
        }
        self.entry.replace(picture.map(entry));
        if let Some(entry) = self.entry.borrow().as_ref().filter(|entry| entry.image.get().is_none()) {
            entry.waiting.borrow_mut().push(Rc::downgrade(self));
            // The old picture stays until the new one is here, unless it is of something else.
            match before.zip(picture) {
                Some((Picture::Art(_), Picture::Art(_))) => return,
                Some((Picture::Item(old), Picture::Item(new))) if old.icon == new.icon => return,
                _ => {}
            }
        }
        self.paint();
    }

    fn paint(&self) {
        let url =
            self.entry.borrow().as_ref().and_then(|entry| Some(format!("url({})", entry.image.get()?.as_ref()?.src())));
        self.dom.style().set_property("background-image", &url.unwrap_or_default()).ok();
    }
}

/// Has a picture made ready that may soon be shown.
pub(super) fn prepare(picture: Picture) {
    entry(picture);
}

/// Another server's dats may have other art under the same ids.
pub(super) fn clear() {
    CACHE.set(Cache::new(MAX_PICTURES));
}

fn entry(picture: Picture) -> Rc<Entry> {
    let fetch = || {
        let entry = Rc::<Entry>::default();
        let (filled, built) = (entry.clone(), client::data().build(picture));
        spawn_local(async move {
            let image = match built.await {
                Some(pixels) => load(&pixels)
                    .await
                    .inspect_err(|error| log::warn!("{picture:?}: {}", browser::describe(error)))
                    .ok(),
                None => None,
            };
            filled.image.set(image).ok();
            filled.waiting.take().iter().filter_map(Weak::upgrade).for_each(|canvas| canvas.paint());
        });
        entry
    };
    CACHE.with_borrow_mut(|cache| cache.get(picture, fetch))
}

async fn load(pixels: &dat::Image) -> Result<HtmlImageElement, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("image/bmp");
    let parts = Array::of1(&Uint8Array::from(&image::to_bmp(pixels)[..]));
    let image = HtmlImageElement::new()?;
    image.set_src(&Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)?);
    let loaded = js_sys::Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    JsFuture::from(loaded).await.map(|_| image)
}
