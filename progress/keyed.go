package progress

import (
	"context"
	"database/sql"
	"errors"
)

// withPrefix selects by a range, which unlike LIKE uses the index.
const withPrefix = "key >= ?1 AND key < ?1 || char(1114111)"

// Work is a transaction on the values that belong to this machine and have no history, such as saved worlds.
type Work struct{ tx *sql.Tx }

// Get returns the value under a key, or nil.
func (w Work) Get(key string) ([]byte, error) { return get(w.tx, key) }

// Put keeps a value under a key.
func (w Work) Put(key string, value []byte) error { return put(w.tx, key, value) }

// Delete removes a key.
func (w Work) Delete(key string) error {
	_, err := w.tx.Exec("DELETE FROM keyed WHERE key = ?", key)
	return err
}

// Keys lists the keys that start with a prefix.
func (w Work) Keys(prefix string) (keys []string, err error) {
	err = eachRow(w.tx, func(rows *sql.Rows) error {
		var key string
		err := rows.Scan(&key)
		keys = append(keys, key)
		return err
	}, "SELECT key FROM keyed WHERE "+withPrefix, prefix)
	return keys, err
}

// DeleteAll removes the keys that start with a prefix.
func (w Work) DeleteAll(prefix string) error {
	_, err := w.tx.Exec("DELETE FROM keyed WHERE "+withPrefix, prefix)
	return err
}

// View runs read on the values as they are at one moment. It must not use the Store itself.
func (s *Store) View(read func(Work) error) error {
	tx, err := s.db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return s.failed("read", err)
	}
	err = read(Work{tx})
	_ = tx.Rollback()
	if code(err) != 0 {
		return s.failed("read", err)
	}
	return err
}

// List returns the values whose keys start with a prefix.
func (s *Store) List(prefix string) (map[string][]byte, error) {
	values, err := list(s.db, prefix)
	return values, s.failed("read", err)
}

// Update runs change whole or not at all, with no other process in between. It must not use the Store itself.
func (s *Store) Update(change func(Work) error) error {
	return s.failed("save", s.transact(func(tx *sql.Tx) error { return change(Work{tx}) }))
}

// Put is an Update of one key.
func (s *Store) Put(key string, value []byte) error {
	return s.Update(func(w Work) error { return w.Put(key, value) })
}

// Delete removes what Put kept.
func (s *Store) Delete(key string) error {
	return s.Update(func(w Work) error { return w.Delete(key) })
}

// Get returns what Put kept, or nil.
func (s *Store) Get(key string) ([]byte, error) {
	value, err := get(s.db, key)
	return value, s.failed("read", err)
}

// Change replaces a value with what change makes of it, with no other process in between.
func (s *Store) Change(key string, change func(old []byte) []byte) error {
	return s.Update(func(w Work) error {
		old, err := w.Get(key)
		if err != nil {
			return err
		}
		return w.Put(key, change(old))
	})
}

// Erase removes a key from the store and from its backups, and leaves none of its bytes in their files.
func (s *Store) Erase(key string) error {
	erase := func(db *sql.DB) error {
		if _, err := db.Exec("DELETE FROM keyed WHERE key = ?", key); err != nil {
			return err
		}
		_, err := db.Exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
		return err
	}
	err := erase(s.db)
	sound, _ := soundBackups(s.dir())
	for _, backup := range sound {
		err = errors.Join(err, withDatabase(backup, "mode=rw", erase))
	}
	return s.failed("save", err)
}

func put(tx *sql.Tx, key string, value []byte) error {
	_, err := tx.Exec("INSERT OR REPLACE INTO keyed VALUES (?, ?)", key, value)
	return err
}

func get(db querier, key string) ([]byte, error) {
	var value []byte
	err := db.QueryRow("SELECT value FROM keyed WHERE key = ?", key).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return value, err
}

func list(db querier, prefix string) (map[string][]byte, error) {
	values := map[string][]byte{}
	err := eachRow(db, func(rows *sql.Rows) error {
		var key string
		var value []byte
		err := rows.Scan(&key, &value)
		values[key] = value
		return err
	}, "SELECT key, value FROM keyed WHERE "+withPrefix, prefix)
	return values, err
}
