import { p256 } from '@noble/curves/nist.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { checkWords } from '#catalogue';

/** @typedef {{certificate: string, key: string, signature: string}} Greeting */

/** What comes before a P-256 key in a certificate. */
const KEY_HEADING = '3059301306072a8648ce3d020106082a8648ce3d030107034200';
const WORDS = 6;

/** @param {string} text In base64url. */
export const wireBytes = (text) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** For a player to compare with his card. Throws unless the certificate that they stand for has signed for the key. @param {Greeting} greeting */
export function wordsFor({ certificate, key, signature }) {
  const der = wireBytes(certificate);
  const signer = hexToBytes(bytesToHex(der).split(KEY_HEADING)[1].slice(0, 130));
  const signed = concatBytes(utf8ToBytes('Estafette key '), wireBytes(key));
  if (!p256.verify(wireBytes(signature), signed, signer, { format: 'der', lowS: false }))
    throw new Error('unsigned key');
  return Array.from(sha256(der).subarray(0, WORDS), (byte) => checkWords[byte]).join(' ');
}
