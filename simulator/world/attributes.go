package world

import (
	"encoding/json"
	"maps"
)

// Attributes decodes the object's attributes.
func (o Object) Attributes() map[string]any {
	attrs := map[string]any{}
	_ = json.Unmarshal([]byte(o.Attrs), &attrs)
	return attrs
}

// Text returns one of the object's string attributes.
func (o Object) Text(name string) string {
	text, _ := o.Attributes()[name].(string)
	return text
}

// With returns the object with some attributes set.
func (o Object) With(changed map[string]any) Object {
	attrs := o.Attributes()
	maps.Copy(attrs, changed)
	encoded, _ := json.Marshal(attrs)
	o.Attrs = string(encoded)
	return o
}
