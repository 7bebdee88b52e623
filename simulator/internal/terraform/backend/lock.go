package backend

import (
	"encoding/json"
	"fmt"
	"time"
)

// LockInfo says who holds a lock. Its JSON form is what backends store.
type LockInfo struct {
	ID        string
	Operation string
	Info      string
	Who       string
	Version   string
	Created   time.Time
	Path      string
}

// String returns the table that Terraform prints.
func (l LockInfo) String() string {
	return fmt.Sprintf("Lock Info:\n  ID:        %s\n  Path:      %s\n  Operation: %s\n  Who:       %s\n  Version:   %s\n  Created:   %s\n  Info:      %s\n",
		l.ID, l.Path, l.Operation, l.Who, l.Version, l.Created, l.Info)
}

// LockedError says that someone else holds the lock.
type LockedError struct {
	// Reason is the storage's own refusal.
	Reason string
	Holder LockInfo
}

func (e *LockedError) Error() string { return e.Reason + "\n" + e.Holder.String() }

func (l LockInfo) encode() string {
	encoded, _ := json.Marshal(l)
	return string(encoded)
}

// decodeLock reads what it can of a stored lock. A damaged one still excludes others.
func decodeLock(text string) LockInfo {
	var info LockInfo
	_ = json.Unmarshal([]byte(text), &info)
	return info
}

func mismatch(id string, holder LockInfo) error {
	return &LockedError{Reason: fmt.Sprintf("lock ID %q does not match existing lock (%q)", id, holder.ID), Holder: holder}
}
