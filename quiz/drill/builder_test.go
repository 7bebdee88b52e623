package drill

import (
	"strings"
	"testing"
)

func TestAnUnexpectedResultIsNeverAKey(t *testing.T) {
	const data = "resource \"terraform_data\" \"a\" {}\n"
	for want, build := range map[string]func(*builder){
		"Unsupported block type": func(b *builder) { b.summaryOptions(b.change(data, "size {}\n"), "") },
		"does not count":         func(b *builder) { b.summaryOptions(b.change(data, data+"output \"o\" { value = 1 }\n"), "") },
		"unknown function":       func(b *builder) { b.right(b.answer("nonesuch()"), "") },
	} {
		if _, err := (Kind{build: build}).Generate(0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
