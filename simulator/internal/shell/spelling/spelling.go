// Package spelling finds the name that a mistyped one was meant to be.
package spelling

import "github.com/agext/levenshtein"

// Closest returns the first of the names nearest to given, or "" when none is within two edits.
func Closest(given string, names []string) string {
	best, bestDistance := "", 3
	for _, name := range names {
		if distance := levenshtein.Distance(given, name, nil); distance < bestDistance {
			best, bestDistance = name, distance
		}
	}
	return best
}
