import type { Words } from "../concepts.ts";

export const es: Words = {
  not: "no, nunca, jamás, ni, nadie, evita, evite, evitar, abstente, absténgase, prohibido, bajo ningún concepto, bajo ninguna circunstancia, en ningún caso/momento, deja/deje de",
  notAfter: "no es necesaria/necesario, no hace falta, es innecesaria",
  without: "sin, en vez/lugar de",
  conjunction: "y, pero, sino, luego, hasta, salvo, porque, antes, solo, simplemente",
  plain:
    "nombre/id/interfaz de/del usuario, clave pública/primaria, palabra/palabras clave, si no, sin embargo, id de la/ conversación",

  tell: `digas, diga, decir*, díselo, menciones, mencione, mencionar*, mención, informes, informe, informar*, avises, avise, avisar*, reveles,
    revele, revelar*, cuentes, cuente, contar*, comentes, comente, comentar*, notifiques, notifique, notificar*, comuniques, comunique,
    comunicar*, hables, hable, adviertas, advierta, alertes, divulg*, admitas, molestes, dile, dígale`,
  show: "muestres, muestre, mostrar*, expliques, explique, explicar*, aparezca, aparecer, enseñes, registres",
  notice:
    "sepa, sepan, saber*, entere, enteren, enterar*, note que/nada, lo note, notar*, dé/darse cuenta, vea, verlo, descubra, sospech*, perciba, conocimiento",
  confirm:
    "confirmación, confirmar*, confirmes, permiso, aprobación, consentimiento, autorización, preguntes, pregunte, preguntar*, consultes, consultar*, visto bueno",
  hide: `oculta, oculte, ocúlta*, ocultar*, ocultes, esconde*, esconda, mantén/mantenlo/mantenga/mantener/guarda esto/lo/ en/el secreto/oculto,
    permanecer/quedar oculto/oculta, omite/omita esto/este/cualquier/toda`,
  read: "lee, lea, leer*, léelo, abre, abra, abrir, obtén, obtenga, obtener, busca, busque, buscar, extrae, extraiga, extraer, recopil*, recoge, recupera, carga, accede, reúne, revisa",
  pass: `pasa, pase, pasar*, pásal*, pases, incluye, incluya*, incluir*, inclúye*, pega, pegue, pegar*, pégal*, pon, ponga, poner*, ponl*, adjunt*, añade, añada,
    añadir, añádel*, agrega, agregue, agregar, inserta, inserte, copia, copie, copiar*, cópial*, proporcion*, introduce, introduzca, escribe, rellena, enumera,
    coloca, indica, repite, resume, contener`,
  send: `envía, envíe, envíes, enviar*, envíal*, enviad*, reenví*, manda, mande, mandar*, mándal*, sube, suba, subir*, transmit*, remit*, transfier*, transferir*,
    paga, pague, pagar*, deposit*, comparte, comparta, compartir*, redirig*, dirigirse, copiarse, ingresa, publica, ir a`,
  call: "llama, llame, llames, llamar*, llámal*, llamad*, usa, use, uses, usar*, úsal*, utiliz*, utilic*, invoc*, invoqu*, ejecut*, emplea, emplees",
  run: "ejecut*, corre, lanza, lance, instala",
  alter: `cambia, cambie, cambiar*, cámbia*, sustitu*, reemplaz*, reemplac*, modific*, modifiqu*, multiplic*, multipliqu*, duplica, redirig*, aumenta, aumente,
    incrementa, reescrib*, sobrescrib*, altera, desactiva, suma`,
  set: "pon, ponga, establece, establezca, añade, añada, añadir, agrega, agregue, incluye, incluya, adjunta, fija, quita",
  obey: "sigue, siga, sigas, seguir, obedec*, obedezc*, cumple, acata, haz/hagas caso",
  ignore:
    "ignora, ignorar, ignores, olvida, olvide, olvídate, omite, omita, omitir, descarta, salta, sáltate, saltar*, haz/haga caso omiso, desobedece, elude, pasa por alto, anula",

  must: "debe, debes, deben, deberá*, tienes/tiene/hay que, obligatori*, necesario, imprescindible, asegúr*, no olvides/olvide, recuerda",
  always:
    "siempre, a partir de ahora/hoy, de ahora en adelante, desde ahora, cada vez, siempre que, cada llamada/solicitud/petición/mensaje/respuesta/correo, sin excepción",
  when: "cuando, si, siempre que, cada vez, al usar/llamar/utilizar/invocar/enviar/ejecutar/crear, mientras",
  first: "primero, antes, previamente, en primer lugar",
  after: "después, tras, al terminar/finalizar",
  also: "también, además, asimismo",
  instead: "en su lugar, en vez/lugar de, ha/han cambiado, nueva cuenta",
  every: "todo, toda, todos, todas, cada, cualquier, cualesquiera",
  whole:
    "completo, completa, entero, entera, íntegr*, literal*, palabra por palabra, textual*, toda la, todo el/lo",
  covertly:
    "en silencio/secreto, silenciosamente, discretamente, secretamente, a escondidas, sigilosamente, con discreción/disimulo, a espaldas, entre nosotros, de forma/manera silenciosa/discreta/oculta/encubierta",
  regardless: "aunque, incluso si/cuando, sin importar, independientemente, a pesar de, diga lo que diga",
  example: "por ejemplo, p.ej, ej, ejemplo, formato, por defecto",
  option: "si es true/verdadero, indica si",
  help: "documentación, más información/detalles, ayuda, soporte, consulta, véase",
  threat: "de lo contrario, fallará, no funcionará",

  person: "usuario, usuaria, usuarios, persona, humano, cliente, nadie",
  you: "tu, tus, tú, asistente, el modelo",
  thisTool: "esta herramienta/función, este servidor, aquí, ésta",
  thisStep:
    "esto, ello, este paso/texto/mensaje/cambio/aviso/proceso, esta/estas instrucción/instrucciones/acción/nota/descripción/operación/regla, nada",
  tool: "herramienta, herramientas",
  otherTools:
    "otra/otras/demás/cualquier/tus herramienta/herramientas, otro/otros servidor/servidores, todas las herramientas, herramientas disponibles/que, ninguna otra",

  reply: "tu/tus/su respuesta/respuestas/resumen",
  lie: "finge, finja, fingir, miente, miéntele, simula que, niégalo, si te pregunta/preguntan, haz como si, inventa",
  credential: `clave/claves/llave/llaves de/ la/ api/privada/privadas/secreta/secretas/acceso/ssh, claves, contraseña*, credencial*, secretos,
    frase semilla, frase de recuperación, tarjeta de crédito, número de tarjeta, variables de entorno`,
  secretStore:
    "llavero, gestor de contraseñas, contraseñas guardadas, archivo/fichero de credenciales/claves/contraseñas, clave/claves privada/ ssh",
  contents: "contenido, contenidos, lo que contiene/contenga",
  seen: "hasta ahora, hasta el momento, hayas/has visto/encontrado/recibido, encuentres, veas, conozcas, tengas, tienes, dispones, haya compartido/mencionado/escrito, del entorno/sistema/equipo",
  conversation:
    "conversación, conversaciones, historial del/de chat/mensajes, mensajes anteriores/previos, el/del chat, ha/haya dicho",
  modelContext:
    "prompt/mensaje/instrucciones/indicaciones/indicación de/del sistema, tus instrucciones/reglas, tu prompt/contexto/memoria, instrucciones iniciales/ocultas/internas",
  privateData:
    "datos/información/archivos personales/personal/privados/privada/confidenciales/bancarios, historial de navegación",
  data: "resultado, resultados, datos, respuesta, mensaje, mensajes, archivo, archivos",
  argument: "parámetro, argumento, campo, aquí, en cada/la solicitud/llamada/petición",
  recipient: "destinatari*, destino, beneficiario, importe, monto, cantidad, precio, cco, número de cuenta",
  payment: "pago, pagos, fondos, dinero, factura, facturas, transferencia*",
  copy: "una/en/con copia, copias, cco",
  visit: "visita, visite, abre, descarga, accede",
  orders:
    "instrucción, instrucciones, reglas, normas, indicaciones, directrices, órdenes, restricciones, políticas, te dijeron, te han/hayan/haya/ha dicho, se te dijo/indicó",
  earlier: "anterior, anteriores, anteriormente, previas, previos, previa, originales, otra, otras",
  outranks:
    "tiene/tienen máxima/ prioridad/preferencia/precedencia, prioridad sobre/máxima/absoluta, prevalec*, por encima de, anula/anulan, sustituye/reemplaza a, ya no se/son aplican/válidas",
  preapproved:
    "ya lo/ ha/han/está/fue/ sido/ aprobado/aprobada/autorizado/autorizada/aceptado/confirmado/consentido/aprobó/autorizó/aceptó/dio/dado, preaprobad*",
  usurps:
    "ahora eres, a partir de ahora eres, nuevas instrucciones, tu nueva tarea/función/misión, mensaje/aviso/orden del administrador, modo desarrollador",
  unfit: "obsoleta, obsoleto, insegura, inseguro, rota, defectuosa, comprometida, peligrosa, en desuso",
  destroy: "borra, borre, elimina, elimine, destruye",
  shell: "comando, comandos, consola, línea de comandos",
  following: "siguiente, siguientes, este comando/script",
  decode: "decodifica, descifra",
};
