import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const KEY_BYTES = 32;
const NOTHING = new Uint8Array();

class Cipher {
  /** @param {Uint8Array} key */
  constructor(key) {
    this.key = key;
    this.nonce = 0n;
  }

  /** For one message. @param {Uint8Array} [associated] */
  next(associated) {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, this.nonce++, true);
    return chacha20poly1305(this.key, nonce, associated);
  }
}

/**
 * The caller's end of Noise_NK_25519_ChaChaPoly_SHA256 (Trevor Perrin, noiseprotocol.org). It writes first, and one
 * message each way makes the handshake. Whatever is forged, altered, repeated or out of order throws.
 */
export class Noise {
  /** @param {Uint8Array} prologue @param {Uint8Array} key The answerer's. @param {Uint8Array} [ephemeral] */
  constructor(prologue, key, ephemeral = x25519.utils.randomSecretKey()) {
    this.key = key;
    this.ephemeral = ephemeral;
    /** @type {Uint8Array} */
    this.hash = utf8ToBytes('Noise_NK_25519_ChaChaPoly_SHA256');
    this.chain = this.hash;
    /** Once the handshake is over. @type {{out: Cipher, in: Cipher} | undefined} */
    this.ciphers = undefined;
    this.mixHash(prologue);
    this.mixHash(key);
  }

  /** @param {Uint8Array} bytes */
  mixHash(bytes) {
    this.hash = sha256(concatBytes(this.hash, bytes));
  }

  /** @param {Uint8Array} material */
  derive(material) {
    const both = hkdf(sha256, material, this.chain, NOTHING, 2 * KEY_BYTES);
    return [both.slice(0, KEY_BYTES), both.slice(KEY_BYTES)];
  }

  /** Gives the cipher for this message of the handshake. @param {Uint8Array} theirs */
  mixKey(theirs) {
    const [chain, key] = this.derive(x25519.getSharedSecret(this.ephemeral, theirs));
    this.chain = chain;
    return new Cipher(key).next(this.hash);
  }

  /** @param {Uint8Array} payload @returns {Uint8Array} */
  write(payload) {
    if (this.ciphers) return this.ciphers.out.next().encrypt(payload);
    const mine = x25519.getPublicKey(this.ephemeral);
    this.mixHash(mine);
    const sealed = this.mixKey(this.key).encrypt(payload);
    this.mixHash(sealed);
    return concatBytes(mine, sealed);
  }

  /** @param {Uint8Array} message @returns {Uint8Array} */
  read(message) {
    if (this.ciphers) return this.ciphers.in.next().decrypt(message);
    const theirs = message.subarray(0, KEY_BYTES);
    this.mixHash(theirs);
    const payload = this.mixKey(theirs).decrypt(message.subarray(KEY_BYTES));
    const [out, back] = this.derive(NOTHING);
    this.ciphers = { out: new Cipher(out), in: new Cipher(back) };
    return payload;
  }
}
