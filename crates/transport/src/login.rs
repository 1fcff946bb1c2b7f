//! The body of a LoginRequest.

use std::fmt;
use wire::codec::Text16;
use wire::{Codec, Reader, Wire, Writer};

/// The last retail client's, and the only one that ACE lets in.
const VERSION: &str = "1802";
const PASSWORD_AUTHENTICATION: u32 = 2;
const MAX_ACCOUNT: usize = 50;
/// The most that fits the one-byte form of its length.
const MAX_PASSWORD: usize = 127;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoginError {
    #[error("Type your account name.")]
    NoAccount,
    #[error("Type your password.")]
    NoPassword,
    #[error("An account name has at most {MAX_ACCOUNT} characters. Type a shorter one.")]
    LongAccount,
    #[error("A password has at most {MAX_PASSWORD} characters. Type a shorter one.")]
    LongPassword,
    #[error("The server misreads accents and other special characters. Use plain letters, digits and punctuation.")]
    NotAscii,
}

/// An account name and its password.
#[derive(Clone, PartialEq, Eq)]
pub struct Login {
    version: String,
    timestamp: u32,
    account: String,
    password: String,
    /// The retail client sends none; some others pad to four bytes.
    padding: usize,
}

impl Login {
    pub fn new(account: &str, password: &str) -> Result<Self, LoginError> {
        match (account.len(), password.len()) {
            _ if !account.is_ascii() || !password.is_ascii() => Err(LoginError::NotAscii),
            (0, _) => Err(LoginError::NoAccount),
            (_, 0) => Err(LoginError::NoPassword),
            (length, _) if length > MAX_ACCOUNT => Err(LoginError::LongAccount),
            (_, length) if length > MAX_PASSWORD => Err(LoginError::LongPassword),
            _ => Ok(Self {
                version: VERSION.into(),
                timestamp: 0,
                account: account.into(),
                password: password.into(),
                padding: 0,
            }),
        }
    }

    pub fn account(&self) -> &str {
        &self.account
    }

    pub fn password(&self) -> &str {
        &self.password
    }

    pub fn is_current_version(&self) -> bool {
        self.version == VERSION
    }
}

impl fmt::Debug for Login {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Login").field("account", &self.account).finish_non_exhaustive()
    }
}

impl Wire for Login {
    fn read(reader: &mut Reader<'_>) -> wire::Result<Self> {
        let version = Text16.read(reader)?;
        let [_length, authentication, _flags, timestamp]: [u32; 4] = reader.read()?;
        if authentication != PASSWORD_AUTHENTICATION {
            return Err(reader.invalid("only password logins are understood"));
        }
        let (account, _log_in_as): (String, String) = (Text16.read(reader)?, Text16.read(reader)?);
        // The length counts a second, one-byte length as well.
        let length = reader.read::<u32>()? as usize;
        let password = String::from_utf8_lossy(reader.take(length)?.get(1..).unwrap_or_default()).into_owned();
        let padding = reader.take(reader.rest().len())?.len();
        Ok(Self { version, timestamp, account, password, padding })
    }

    fn write(&self, writer: &mut Writer) {
        let mut body = Writer::new();
        body.write(&[PASSWORD_AUTHENTICATION, 0, self.timestamp]);
        Text16.write(&self.account, &mut body);
        Text16.write(&String::new(), &mut body);
        body.write(&(self.password.len() as u32 + 1, self.password.len() as u8));
        body.put(self.password.as_bytes());
        body.grow(self.padding);
        Text16.write(&self.version, writer);
        writer.write(&body.written().to_vec());
    }
}
