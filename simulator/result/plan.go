package result

import "slices"

// Mode is a planning mode.
type Mode string

// The modes.
const (
	NormalMode      Mode = "normal"
	DestroyMode     Mode = "destroy"
	RefreshOnlyMode Mode = "refresh-only"
)

// Action is what happens to an object or an output.
type Action string

// The actions. Import and Move are for an object to which nothing else happens.
const (
	Create  Action = "create"
	Read    Action = "read"
	Update  Action = "update"
	Replace Action = "replace"
	Destroy Action = "destroy"
	Forget  Action = "forget"
	Import  Action = "import"
	Move    Action = "move"
)

// Reason explains an action, in the words of the JSON plan's action_reason. Many actions have none.
type Reason string

// The reasons.
const (
	NoReason               Reason = ""
	ReplaceTainted         Reason = "replace_because_tainted"
	ReplaceCannotUpdate    Reason = "replace_because_cannot_update"
	ReplaceByRequest       Reason = "replace_by_request"
	ReplaceByTriggers      Reason = "replace_by_triggers"
	DeleteNoResourceConfig Reason = "delete_because_no_resource_config"
	DeleteWrongRepetition  Reason = "delete_because_wrong_repetition"
	DeleteCountIndex       Reason = "delete_because_count_index"
	DeleteEachKey          Reason = "delete_because_each_key"
	DeleteNoModule         Reason = "delete_because_no_module"
	DeleteNoMoveTarget     Reason = "delete_because_no_move_target"
	ReadConfigUnknown      Reason = "read_because_config_unknown"
	ReadDependencyPending  Reason = "read_because_dependency_pending"
	ReadInsideCheck        Reason = "read_because_check_nested"
)

// Plan is what Terraform proposed. Its lists are in the order in which a plan shows them, and leave out
// what stays as it is.
type Plan struct {
	Mode    Mode
	Changes []Change
	Outputs []OutputChange
	// Drift holds all that refreshing found changed outside Terraform. A normal plan prints only some of it.
	Drift  []Change
	Counts Counts
	// HasChanges says that there is something to approve. Counts can be zero even so, as for a move.
	HasChanges bool
}

// With returns the changes that have an action.
func (p *Plan) With(action Action) []Change {
	return slices.DeleteFunc(slices.Clone(p.Changes), func(c Change) bool { return c.Action != action })
}

// Change is what happens to one object.
type Change struct {
	// Address is that of the instance, and Type and Name are the labels of its block.
	Address, Type, Name string
	// Deposed says that the object is left over from a replacement of that instance.
	Deposed bool
	Action  Action
	Reason  Reason
	// CreateFirst says that a replacement makes the new object before it destroys the old.
	CreateFirst bool
	// ReplacePaths holds what forces a replacement, such as ami or root_block_device[0].encrypted.
	ReplacePaths []string
	// MovedFrom and ImportID are set for a move and an import, whatever else happens.
	MovedFrom, ImportID string
	// Attributes holds the top-level attributes and blocks that an update or a replacement changes, by name.
	// It leaves out those that a replacement only makes unknown, such as id.
	Attributes []AttributeChange
}

// AttributeChange is the change of one attribute, or of all the nested blocks of one type.
type AttributeChange struct {
	Name              string
	Before, After     Value
	ForcesReplacement bool
}

// OutputChange is what happens to an output of the root module.
type OutputChange struct {
	Name          string
	Action        Action
	Before, After Value
}
