//! QQ's layout files, `.jql`.

use super::{Layout, LayoutError, Misplaced, Place};
use crate::junqi::{Kind, PointKind};

const HEADING: &[u8; 20] = b"QQGame JQL File\0\x57\x04\0\0";
const LENGTH: usize = HEADING.len() + Place::COUNT;

/// QQ's code for each of [`Kind::ALL`]. An empty point is 0.
const CODES: [u8; 12] = [5, 6, 7, 8, 9, 10, 11, 12, 13, 3, 4, 2];

/// Why bytes are not a layout of QQ's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JqlError {
    /// The file has this many bytes.
    #[error("a .jql file has {LENGTH} bytes, not {0}")]
    Length(usize),
    /// A place that is no camp holds this code.
    #[error("{0}: {1} is not the code of a piece")]
    Code(Place, u8),
    /// The pieces make no legal layout.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

impl Layout {
    /// Reads a `.jql` file. Its heading is not checked, because other editors write their own.
    pub fn from_jql(bytes: &[u8]) -> Result<Self, JqlError> {
        if bytes.len() != LENGTH {
            return Err(JqlError::Length(bytes.len()));
        }
        Self::from_codes(&bytes[HEADING.len()..])
    }

    /// The 50 bytes of a `.jql` file.
    pub fn to_jql(&self) -> Vec<u8> {
        let codes = Place::all().map(|it| self.at(it).map_or(0, |kind| CODES[kind as usize]));
        HEADING.iter().copied().chain(codes).collect()
    }

    pub(super) fn from_codes(codes: &[u8]) -> Result<Self, JqlError> {
        let mut kinds = Vec::new();
        for (place, &code) in Place::all().zip(codes) {
            if place.kind() != PointKind::Camp {
                let index = CODES.iter().position(|&it| it == code);
                kinds.push(Kind::ALL[index.ok_or(JqlError::Code(place, code))?]);
            } else if code != 0 {
                return Err(LayoutError::Misplaced { place, cause: Misplaced::InCamp }.into());
            }
        }
        Ok(Self::new(&kinds)?)
    }
}
