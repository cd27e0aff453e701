//! Keeps other sites out. One could post to an address on the LAN, or point its own name at it.

use std::net::IpAddr;

use hangmind_app::model::web_link;
use hangmind_app::{Lang, t};
use hangmind_protocol::Text;
use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode};

use super::reply::Refused;
use crate::Config;

/// How a browser named the server.
#[derive(PartialEq)]
enum Named {
    /// In a way that may work only for this browser.
    Privately,
    /// In a way that works for those around it.
    Publicly,
    Wrongly,
}

fn authority(headers: &HeaderMap) -> Option<Authority> {
    Authority::try_from(headers.get(HOST)?.as_bytes()).ok().filter(|it| !it.as_str().contains('@'))
}

fn named(config: &Config, authority: &Authority) -> Named {
    let host = authority.host().trim_end_matches('.').to_lowercase();
    let machine = config.machine.to_lowercase();
    let short = machine.split('.').next().unwrap_or_default();
    let own = ["localhost", &machine, short, &format!("{short}.local")].contains(&&*host);
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) if ip.is_loopback() || ip.is_unspecified() => Named::Privately,
        Ok(_) => Named::Publicly,
        Err(_) if is_alias(config, authority) => Named::Publicly,
        // Android resolves a machine's name badly.
        Err(_) if own => Named::Privately,
        Err(_) => Named::Wrongly,
    }
}

fn is_alias(config: &Config, authority: &Authority) -> bool {
    config.aliases.iter().any(|alias| alias.eq_ignore_ascii_case(authority.host()))
}

pub(super) fn check(config: &Config, headers: &HeaderMap, lang: Lang) -> Result<(), Refused> {
    let asked = authority(headers);
    let Some(ours) = asked.as_ref().filter(|asked| named(config, asked) != Named::Wrongly) else {
        let name = Text::cut(asked.as_ref().map_or("", Authority::host), 80);
        return Err(Refused::new(StatusCode::FORBIDDEN, t!(lang, "web-wrong-host", name)));
    };
    let Some(origin) = headers.get(ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().ok().and_then(|origin| origin.split_once("://")?.1.parse().ok());
    // A proxy may pass on a request under the server's own address.
    if origin.is_some_and(|origin| origin == *ours || is_alias(config, &origin)) {
        Ok(())
    } else {
        Err(Refused::new(StatusCode::FORBIDDEN, t!(lang, "web-wrong-origin")))
    }
}

/// The links for others to use. The one that worked for this browser is first, if it can work for them.
pub(super) fn public_sites(config: &Config, headers: &HeaderMap) -> Vec<String> {
    let mut sites = Vec::from_iter(config.addresses.iter().map(|address| web_link(address, None)));
    if let Some(asked) = authority(headers).filter(|asked| named(config, asked) == Named::Publicly)
    {
        let worked = format!("http://{asked}/");
        sites.retain(|site| *site != worked);
        sites.insert(0, worked);
    }
    sites
}

/// The port that the browser asked for.
pub(super) fn port(headers: &HeaderMap) -> u16 {
    authority(headers).and_then(|asked| asked.port_u16()).unwrap_or(80)
}
