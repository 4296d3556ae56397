//! The SQLite file, which is not made until there is something to keep in it.

use std::error::Error;
use std::fs::DirBuilder;
use std::path::PathBuf;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension};

use crate::Time;
use crate::access::Code;
use crate::record::{Parts, Write};

pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const FILE: &str = "hackenbush.sqlite";

/// Each takes the schema to the next version. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql")];

/// The lock keeps out a second server, which would not see what this one holds in memory.
const SETTINGS: &str = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";

pub enum Change {
    Save { code: Code, kind: &'static str, expires: Time, writes: Vec<Write> },
    Delete(Code),
}

pub struct Database {
    folder: PathBuf,
    connection: Option<Connection>,
}

impl Database {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, connection: None }
    }

    /// Makes all of the changes, or none.
    pub fn commit<'a>(&mut self, changes: impl Iterator<Item = &'a Change>) -> Result<()> {
        let connection = self.open()?;
        let (transaction, mut has_deleted) = (connection.transaction()?, false);
        let run =
            |sql, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql)?.execute(values);
        for change in changes {
            match change {
                Change::Delete(code) => {
                    run("DELETE FROM records WHERE code = ?", &[&code.as_str()])?;
                    has_deleted = true;
                }
                Change::Save { code, kind, expires, writes } => {
                    let code = code.as_str();
                    let sql = "INSERT INTO records VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET expires = ?3";
                    run(sql, &[&code, kind, expires])?;
                    for (name, json) in writes {
                        has_deleted |= json.is_none();
                        match json {
                            Some(json) => {
                                run("REPLACE INTO parts VALUES (?, ?, ?)", &[&code, name, json])?
                            }
                            None => run(
                                "DELETE FROM parts WHERE code = ? AND name = ?",
                                &[&code, name],
                            )?,
                        };
                    }
                }
            }
        }
        transaction.commit()?;
        if has_deleted {
            // The changes stand even if this fails, and the next sweep tries again.
            let _ = empty_log(connection);
        }
        Ok(())
    }

    pub fn kind(&mut self, code: &Code) -> Result<Option<String>> {
        let Some(connection) = self.existing()? else { return Ok(None) };
        let sql = "SELECT kind FROM records WHERE code = ?";
        Ok(connection.query_row(sql, [code.as_str()], |row| row.get(0)).optional()?)
    }

    /// There are none unless a record of this kind has the code.
    pub fn parts(&mut self, code: &Code, kind: &str) -> Result<Parts> {
        let Some(connection) = self.existing()? else { return Ok(Parts::new()) };
        let sql =
            "SELECT name, json FROM parts JOIN records USING (code) WHERE code = ? AND kind = ?";
        let mut query = connection.prepare_cached(sql)?;
        let rows = query.query_map([code.as_str(), kind], |row| row.try_into())?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// How many records are of this kind, and how many bytes all kinds take.
    pub fn usage(&mut self, kind: &str) -> Result<(u32, u64)> {
        let sql = "SELECT (SELECT count(*) FROM records WHERE kind = ?),
            (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        Ok(self.open()?.query_row(sql, [kind], |row| row.try_into())?)
    }

    pub fn delete_expired(&mut self, before: Time) -> Result<()> {
        let Some(connection) = self.existing()? else { return Ok(()) };
        connection.execute("DELETE FROM records WHERE expires < ?", [before])?;
        empty_log(connection)
    }

    fn existing(&mut self) -> Result<Option<&mut Connection>> {
        let exists = self.connection.is_some() || self.folder.join(FILE).try_exists()?;
        exists.then(|| self.open()).transpose()
    }

    fn open(&mut self) -> Result<&mut Connection> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect()?,
        };
        Ok(self.connection.insert(connection))
    }

    fn connect(&self) -> Result<Connection> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.folder)?;
        let mut connection = Connection::open(self.folder.join(FILE))?;
        connection.busy_timeout(Duration::ZERO)?;
        connection.execute_batch(SETTINGS)?;
        let transaction = connection.transaction()?;
        let version: usize = transaction.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        let due = MIGRATIONS.get(version..).ok_or("a newer version of Hackenbush wrote it")?;
        due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.commit()?;
        Ok(connection)
    }
}

/// What has been deleted would otherwise linger in the write-ahead log.
fn empty_log(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
}
