package state

import "encoding/json"

// formatVersion is the only state format that Terraform 1 writes.
const formatVersion = 4

// The records below mirror the file. Their field order is the file's key order.

type fileRecord struct {
	Version          int                     `json:"version"`
	TerraformVersion string                  `json:"terraform_version"`
	Serial           uint64                  `json:"serial"`
	Lineage          string                  `json:"lineage"`
	Outputs          map[string]outputRecord `json:"outputs"`
	Resources        []resourceRecord        `json:"resources"`
	Checks           []checkRecord           `json:"check_results"`
}

type outputRecord struct {
	Value     json.RawMessage `json:"value"`
	Type      json.RawMessage `json:"type"`
	Sensitive bool            `json:"sensitive,omitempty"`
}

type resourceRecord struct {
	Module    string           `json:"module,omitempty"`
	Mode      string           `json:"mode"`
	Type      string           `json:"type"`
	Name      string           `json:"name"`
	Provider  string           `json:"provider"`
	Instances []instanceRecord `json:"instances"`
}

type instanceRecord struct {
	Key                 json.RawMessage `json:"index_key,omitempty"`
	Status              string          `json:"status,omitempty"`
	Deposed             string          `json:"deposed,omitempty"`
	SchemaVersion       int             `json:"schema_version"`
	Attributes          json.RawMessage `json:"attributes,omitempty"`
	Sensitive           Paths           `json:"sensitive_attributes"`
	IdentityVersion     *int            `json:"identity_schema_version,omitempty"`
	Private             string          `json:"private,omitempty"`
	Dependencies        []string        `json:"dependencies,omitempty"`
	CreateBeforeDestroy bool            `json:"create_before_destroy,omitempty"`
}

type checkRecord struct {
	Kind    string          `json:"object_kind"`
	Address string          `json:"config_addr"`
	Status  CheckStatus     `json:"status"`
	Objects []checkedRecord `json:"objects"`
}

type checkedRecord struct {
	Address  string      `json:"object_addr"`
	Status   CheckStatus `json:"status"`
	Failures []string    `json:"failure_messages,omitempty"`
}
