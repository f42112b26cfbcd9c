//! The app's files, and the engine behind `POST /engine`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use ninefold::Cancel;
use tokio::sync::Semaphore;

use super::guard::guard;

const MAX_BODY_BYTES: usize = 256 * 1024;
/// The page shrinks a picture to 2048 pixels a side, and sends a byte for each in Base64.
const MAX_PICTURE_BYTES: usize = 6 << 20;
/// Enough that a long search in one tab does not hold up the moves in another.
const MAX_JOBS: usize = 4;
const JSON: &str = "application/json";

#[derive(Clone)]
struct RequestLimits {
    jobs: Arc<Semaphore>,
    timeout: Duration,
}

pub fn router(port: u16, timeout: Duration) -> Router {
    Router::new()
        .route("/engine", post(engine))
        .route("/engine/scan", post(engine).layer(DefaultBodyLimit::max(MAX_PICTURE_BYTES)))
        .fallback_service(get(file))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(from_fn_with_state(port, guard))
        .with_state(RequestLimits { jobs: Arc::new(Semaphore::new(MAX_JOBS)), timeout })
}

async fn engine(
    State(limits): State<RequestLimits>,
    headers: HeaderMap,
    request: String,
) -> Response {
    // A form on another site cannot send this type.
    if !headers.get(header::CONTENT_TYPE).is_some_and(|t| t.as_bytes().starts_with(JSON.as_bytes()))
    {
        return (StatusCode::UNSUPPORTED_MEDIA_TYPE, "send application/json").into_response();
    }
    let permit = limits.jobs.acquire_owned().await;
    // When the client goes away, this future is dropped, and `waiting` with it.
    let waiting = Arc::new(());
    let (client, start) = (Arc::downgrade(&waiting), Instant::now());
    let cancel =
        Cancel::when(move || client.strong_count() == 0 || start.elapsed() > limits.timeout);
    let job = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        ninefold_web::answer(&request, &cancel)
    });
    match job.await {
        Ok(response) => ([(header::CONTENT_TYPE, JSON)], response).into_response(),
        Err(_) => (StatusCode::INTERNAL_SERVER_ERROR, "the engine failed").into_response(),
    }
}

async fn file(uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(embedded) = ninefold_web::file(path) else {
        return (StatusCode::NOT_FOUND, "the app has no such file").into_response();
    };
    let contents = edited(path).unwrap_or_else(|| embedded.to_vec());
    ([(header::CONTENT_TYPE, ninefold_web::media_type(path))], contents).into_response()
}

/// A debug build prefers the files in `NINEFOLD_APP_DIR`, so that an edit needs only a reload.
fn edited(path: &str) -> Option<Vec<u8>> {
    if !cfg!(debug_assertions) {
        return None;
    }
    let folder = std::env::var_os("NINEFOLD_APP_DIR")?;
    std::fs::read(std::path::Path::new(&folder).join(path)).ok()
}
