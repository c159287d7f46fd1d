//! Serves the site, which `scripts/web` has built and compressed.

use std::path::PathBuf;

use axum::Router;
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, VARY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, IntoResponse, Response};
use tower_http::services::ServeDir;

/// The folder whose name starts with this is named after its contents, so they never change.
const BUILD: &str = "/app-";

pub fn routes(folder: Option<PathBuf>) -> Router {
    let files = |folder| ServeDir::new(folder).precompressed_br().precompressed_gzip();
    let routes =
        folder.into_iter().fold(Router::new(), |it, folder| it.fallback_service(files(folder)));
    routes.layer(from_fn(finish))
}

async fn finish(request: Request, next: Next) -> Response {
    let path = request.uri().path().to_owned();
    let mut response = next.run(request).await;
    if path == "/" && response.status() == StatusCode::NOT_FOUND {
        response = Html(include_str!("no_site.html")).into_response();
    }
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let lasts = is_found && path.starts_with(BUILD);
    let caching = if lasts { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers =
        [(CACHE_CONTROL, caching), (VARY, "accept-encoding"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
