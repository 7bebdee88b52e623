package funcs

import (
	"crypto/md5"
	"crypto/rsa"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"hash"

	"github.com/google/uuid"
	"github.com/zclconf/go-cty/cty/function"
	"golang.org/x/crypto/ssh"
)

// Digests returns each hash by its function's name. Each also has a twin that reads a file.
func Digests() map[string]func(string) string {
	digest := func(start func() hash.Hash, encode func([]byte) string) func(string) string {
		return func(text string) string {
			h := start()
			h.Write([]byte(text))
			return encode(h.Sum(nil))
		}
	}
	return map[string]func(string) string{
		"md5": digest(md5.New, hex.EncodeToString), "sha1": digest(sha1.New, hex.EncodeToString),
		"sha256": digest(sha256.New, hex.EncodeToString), "sha512": digest(sha512.New, hex.EncodeToString),
		"base64sha256": digest(sha256.New, toBase64), "base64sha512": digest(sha512.New, toBase64),
	}
}

func hashFunctions() table {
	family := table{
		"uuidv5":     onStrings(uuidV5, "namespace", "name"),
		"rsadecrypt": onStrings(rsaDecrypt, "ciphertext", "privatekey"),
	}
	for name, digest := range Digests() {
		family[name] = onString("str", digest)
	}
	return family
}

func uuidV5(args []string) (string, error) {
	namespace, known := map[string]uuid.UUID{
		"dns": uuid.NameSpaceDNS, "url": uuid.NameSpaceURL, "oid": uuid.NameSpaceOID, "x500": uuid.NameSpaceX500,
	}[args[0]]
	if !known {
		var err error
		if namespace, err = uuid.Parse(args[0]); err != nil {
			return "", fmt.Errorf("the namespace must be dns, url, oid, x500 or a UUID: %w", err)
		}
	}
	return uuid.NewSHA1(namespace, []byte(args[1])).String(), nil
}

func rsaDecrypt(args []string) (string, error) {
	ciphertext, err := base64.StdEncoding.DecodeString(args[0])
	if err != nil {
		return "", function.NewArgErrorf(0, "the ciphertext is not valid base64")
	}
	parsed, _ := ssh.ParseRawPrivateKey([]byte(args[1]))
	key, ok := parsed.(*rsa.PrivateKey)
	if !ok {
		return "", function.NewArgErrorf(1, "it must be an RSA private key in PEM form, without a passphrase")
	}
	plain, err := rsa.DecryptPKCS1v15(nil, key, ciphertext) //nolint:staticcheck // The function is defined to use this padding.
	return string(plain), err
}
