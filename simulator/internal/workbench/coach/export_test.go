package coach

// IDs lists every trap.
func IDs() []string {
	ids := []string{"state-file-deleted"}
	for _, t := range traps() {
		ids = append(ids, t.id)
	}
	return ids
}
