//! Keeping other sites away from the server, and the page away from other sites.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    // Another version may serve the same address tomorrow.
    ("cache-control", "no-cache"),
];

pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), port) {
        Ok(()) => next.run(request).await,
        Err(cause) => (StatusCode::FORBIDDEN, cause).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// `Host` stops a site that points its own name at loopback, and `Origin` one that calls us directly.
fn check(headers: &HeaderMap, port: u16) -> Result<(), &'static str> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let (name, stated_port) = host.split_once(':').unwrap_or((host, "80"));
    let is_loopback = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    if !is_loopback || stated_port != port.to_string() {
        return Err("the Host header does not name this server");
    }
    if headers.get_all(header::ORIGIN).iter().any(|origin| *origin != format!("http://{host}")) {
        return Err("the request comes from another site");
    }
    Ok(())
}
