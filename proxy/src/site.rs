//! The page's files, served from memory.

use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

/// What is under this folder has its content's hash in its path.
const IMMUTABLE_FOLDER: &str = "app/";
/// In order of preference, with the ending of the file that holds each.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

/// Files by their path from the root. `NAME.br` and `NAME.gz` stand in for `NAME` where a browser takes them.
#[derive(Default)]
pub struct Site {
    files: HashMap<String, File>,
}

struct File {
    bytes: Bytes,
    tag: String,
}

impl Site {
    pub fn new<P: Into<String>, B: Into<Bytes>>(files: impl IntoIterator<Item = (P, B)>) -> Self {
        let file = |bytes: Bytes| File { tag: format!("\"{:016x}\"", xxhash_rust::xxh3::xxh3_64(&bytes)), bytes };
        Self { files: files.into_iter().map(|(path, bytes)| (path.into(), file(bytes.into()))).collect() }
    }

    /// Reads the whole folder now; later changes are not seen.
    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        let (mut files, mut folders) = (Vec::new(), vec![(folder.to_owned(), String::new())]);
        while let Some((folder, prefix)) = folders.pop() {
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                let path = format!("{prefix}{}", entry.file_name().display());
                if entry.file_type()?.is_dir() {
                    folders.push((entry.path(), path + "/"));
                } else {
                    files.push((path, fs::read(entry.path())?));
                }
            }
        }
        Ok(Self::new(files))
    }

    pub(crate) fn respond(&self, path: &str, request: &HeaderMap) -> Response {
        let path = path.strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
        let mut offers = ENCODINGS.iter().filter(|(encoding, _)| accepts(request, encoding));
        let compressed =
            offers.find_map(|(encoding, ending)| Some((*encoding, self.files.get(&format!("{path}{ending}"))?)));
        let Some(file) = compressed.map(|(_, file)| file).or_else(|| self.files.get(path)) else {
            return (StatusCode::NOT_FOUND, "There is no such file.\n").into_response();
        };
        let caching =
            if path.starts_with(IMMUTABLE_FOLDER) { "public, max-age=31536000, immutable" } else { "no-cache" };
        let headers = [(CACHE_CONTROL, caching), (ETAG, &file.tag), (VARY, ACCEPT_ENCODING.as_str())];
        if items(request, IF_NONE_MATCH).any(|tag| tag.trim_start_matches("W/") == file.tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        let encoding = compressed.map(|(encoding, _)| [(CONTENT_ENCODING, encoding)]);
        (headers, encoding, [(CONTENT_TYPE, content_type(path))], file.bytes.clone()).into_response()
    }
}

/// The items of a comma-separated header.
fn items(headers: &HeaderMap, name: axum::http::HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().flat_map(|line| line.to_str().unwrap_or_default().split(',')).map(str::trim)
}

pub(crate) fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    items(request, ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let declined = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0_f32));
        name.trim().eq_ignore_ascii_case(encoding) && !declined
    })
}

fn content_type(path: &str) -> HeaderValue {
    HeaderValue::from_static(match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" | "md" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        "ttf" => "font/ttf",
        _ => "application/octet-stream",
    })
}
