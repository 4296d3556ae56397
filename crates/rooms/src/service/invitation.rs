//! The link to a room or a class, by an address that other people can reach.

use hackenbush_api::Failure;
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

/// How others reach the server.
#[derive(Clone, Debug)]
pub enum Reach {
    /// At this address, which ends in a slash.
    At(String),
    /// They cannot, until it is started again with this command.
    After(String),
    /// It listens for them, but this computer is on no network.
    Offline,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct AskInvitation {
    /// The page's own address, without the fragment.
    page: String,
    /// Whether that address leads only to the asker's own computer.
    is_local: bool,
    fragment: String,
}

/// A link, and its QR code.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    link: String,
    /// Rows of `1` for dark and `0` for light.
    qr: Vec<String>,
    /// Whether the link works only on the server's own computer.
    is_local: bool,
    /// What to start the server with, so that it works elsewhere.
    command: Option<String>,
}

impl AskInvitation {
    pub fn answer(self, reach: &Reach) -> Result<Invitation, Failure> {
        let (page, is_local, command) = match reach {
            _ if !self.is_local => (&self.page, false, None),
            Reach::At(address) => (address, false, None),
            Reach::After(command) => (&self.page, true, Some(command.clone())),
            Reach::Offline => (&self.page, true, None),
        };
        let link = format!("{page}#{}", self.fragment);
        crate::require(link.len() <= 300, "the address is too long for a QR code")?;
        let code = QrCode::encode_text(&link, QrCodeEcc::Medium).map_err(Failure::input)?;
        let row =
            |y| (0..code.size()).map(|x| if code.get_module(x, y) { '1' } else { '0' }).collect();
        Ok(Invitation { qr: (0..code.size()).map(row).collect(), link, is_local, command })
    }
}
