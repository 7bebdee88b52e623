package progress

import (
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
)

const lineageKey = "store/lineage"

// lineage is a vector clock. It tells a backup that the store has outgrown from one of a store that
// was lost, which dates cannot do. The first entry is the store's own; the rest were restored into it.
type lineage []origin

// origin is one store, and how many backups it has made.
type origin struct {
	ID      string `json:"id"`
	Backups int    `json:"backups"`
}

func newLineage() lineage { return lineage{{ID: rand.Text()}} }

func readLineage(db querier) (lineage, error) {
	data, err := get(db, lineageKey)
	if err != nil || data == nil {
		// The first release named no store, so such a store and its backups share this name.
		return lineage{{ID: "unnamed"}}, err
	}
	var l lineage
	if json.Unmarshal(data, &l) != nil || len(l) == 0 {
		return nil, fmt.Errorf("its lineage cannot be read: %w", ErrDamaged)
	}
	return l, nil
}

func (l lineage) write(tx *sql.Tx) error {
	data, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return put(tx, lineageKey, data)
}

func (l lineage) index(id string) int {
	return slices.IndexFunc(l, func(o origin) bool { return o.ID == id })
}

// includes reports whether l has seen everything that other has.
func (l lineage) includes(other lineage) bool {
	for _, o := range other {
		if at := l.index(o.ID); at < 0 || l[at].Backups < o.Backups {
			return false
		}
	}
	return true
}

func (l lineage) merged(other lineage) lineage {
	l = slices.Clone(l)
	for _, o := range other {
		if at := l.index(o.ID); at < 0 {
			l = append(l, o)
		} else {
			l[at].Backups = max(l[at].Backups, o.Backups)
		}
	}
	return l
}

// age grows with every backup and every restore.
func (l lineage) age() (sum int) {
	for _, o := range l {
		sum += 1 + o.Backups
	}
	return sum
}
